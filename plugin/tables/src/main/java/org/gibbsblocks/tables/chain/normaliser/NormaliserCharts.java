package org.gibbsblocks.tables.chain.normaliser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.chain.PositionLaw;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.chain.ChainTable;
import org.gibbsblocks.tables.chain.StateShares;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;

/** The normaliser's view, gathered from the rows as they are written. */
final class NormaliserCharts {
  private final ChainTable table;
  private final StateShares marginals;
  private final double[][] pairCounts;
  private boolean hasPairs;

  NormaliserCharts(ChainTable table, PositionSet positions, Run run) {
    this.table = table;
    int states = table.chain().states();
    run.claim(StateShares.BYTES + 8.0 * states * states, "The view", "Use fewer states.");
    marginals = new StateShares(table, positions, "Probability");
    pairCounts = new double[states][states];
  }

  void addMarginal(int index, int state, double probability) {
    marginals.add(index, state, probability);
  }

  void addPairs(int previous, PositionLaw.Pair[] pairs) {
    hasPairs = true;
    for (int state = 0; state < pairs.length; state++) {
      pairCounts[previous][state] += pairs[state].joint();
    }
  }

  List<Panel> panels() {
    List<Panel> panels = new ArrayList<>(marginals.panels());
    if (hasPairs) {
      panels.add(transitionMatrix());
    }
    return panels;
  }

  private Heatmap transitionMatrix() {
    int states = pairCounts.length;
    boolean few = states <= Lines.MOST_SERIES;
    HeatmapBuilder matrix =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of("Previous state", states, table::name),
            HeatmapBuilder.Axis.of("State", states, table::name),
            Heatmap.Colours.of(
                "Probability", few ? Heatmap.Scale.PROBABILITY : Heatmap.Scale.SEQUENTIAL));
    for (int previous = 0; previous < states; previous++) {
      double visits = Arrays.stream(pairCounts[previous]).sum();
      for (int state = 0; state < states; state++) {
        matrix.add(previous, state, pairCounts[previous][state] / visits);
      }
    }
    return matrix.build(
        "Transition matrix",
        "The probability of a state given the previous one, pooled over the reported positions.");
  }
}
