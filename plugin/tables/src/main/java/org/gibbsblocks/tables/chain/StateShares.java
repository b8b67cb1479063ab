package org.gibbsblocks.tables.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Panel;

/** Charts of each state's share along a chain: curves where they can be read, else colours. */
public final class StateShares {
  /** The most that the charts take while they are gathered. */
  public static final int BYTES = HeatmapBuilder.BYTES;

  private static final int MOST_IN_ONE_CHART = 1500;
  private static final int SHOWN_AT_AN_END = 50;

  private final ChainTable table;
  private final PositionSet positions;
  private final String measure;
  private final boolean curvesOnly;
  private final HeatmapBuilder colours;
  private final List<Stretch> stretches = new ArrayList<>();

  /** The shares by state, at the positions from one index on. */
  private record Stretch(String where, int start, double[][] shares) {}

  /** {@code measure} names what is shown, such as "Probability". */
  public StateShares(ChainTable table, PositionSet positions, String measure) {
    this.table = table;
    this.positions = positions;
    this.measure = measure;
    int states = table.chain().states();
    int size = positions.size();
    boolean few = states <= Lines.MOST_SERIES;
    curvesOnly = few && size > 1 && size <= MOST_IN_ONE_CHART && positions.ranges() == 1;
    if (curvesOnly) {
      stretches.add(new Stretch("along the chain", 0, new double[states][size]));
    } else if (few && size > MOST_IN_ONE_CHART) {
      addEnd("at the start", 0);
      addEnd("at the end", size - SHOWN_AT_AN_END);
    }
    int[] breaks =
        IntStream.range(1, positions.ranges() == 1 || positions.ranges() > 20 ? 0 : size)
            .filter(index -> positions.get(index) > positions.get(index - 1) + 1)
            .toArray();
    colours =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of("State", states, table::name),
            HeatmapBuilder.Axis.of("Position", size, i -> Long.toString(positions.get(i)))
                .dividedAt(breaks),
            Heatmap.Colours.of(
                measure, few ? Heatmap.Scale.PROBABILITY : Heatmap.Scale.SEQUENTIAL));
  }

  private void addEnd(String where, int start) {
    if (positions.get(start + SHOWN_AT_AN_END - 1) - positions.get(start) < SHOWN_AT_AN_END) {
      stretches.add(new Stretch(where, start, new double[table.chain().states()][SHOWN_AT_AN_END]));
    }
  }

  /** Adds to the share of a state at the position of this index. */
  public void add(int index, int state, double share) {
    colours.add(state, index, share);
    for (Stretch stretch : stretches) {
      int place = index - stretch.start();
      if (place >= 0 && place < stretch.shares()[state].length) {
        stretch.shares()[state][place] = Math.min(1, stretch.shares()[state][place] + share);
      }
    }
  }

  public List<Panel> panels() {
    List<Panel> panels = new ArrayList<>();
    if (!curvesOnly) {
      String note = positions.ranges() == 1 ? "" : "Positions that are not reported are left out.";
      panels.add(colours.buildSparse(measure + " of each state along the chain", note));
    }
    stretches.forEach(stretch -> panels.add(curves(stretch)));
    return panels;
  }

  private Lines curves(Stretch stretch) {
    // An axis cannot label neighbouring positions of fifteen digits.
    long first = positions.get(stretch.start());
    long origin = Math.abs(first) > 1_000_000 ? first : 0;
    double[] x = new double[stretch.shares()[0].length];
    Arrays.setAll(x, i -> (double) (first - origin + i));
    List<Lines.Series> series =
        IntStream.range(0, stretch.shares().length)
            .mapToObj(z -> Lines.Series.of(table.name(z), Lines.Style.LINE, x, stretch.shares()[z]))
            .toList();
    return new Lines(
        measure + " of each state " + stretch.where(),
        "",
        origin == 0 ? "Position" : "Positions after " + origin,
        measure,
        series);
  }
}
