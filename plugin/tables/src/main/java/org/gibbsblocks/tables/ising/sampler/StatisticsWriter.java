package org.gibbsblocks.tables.ising.sampler;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.Sites;

/** Writes the statistics that every model has, a row for each sample. */
final class StatisticsWriter {
  static final List<Column> COLUMNS =
      Stream.concat(
              Stream.of(
                  "Mean spin", "Largest share", "Energy", "Field statistic", "Coupling statistic"),
              Stream.of(Direction.values()).map(way -> Option.labelOf(way) + " statistic"))
          .map(Column::real)
          .toList();

  private final Sites sites;
  private final IsingModel model;
  private final TableWriter out;
  private final SamplerOutputColumns columns;

  /**
   * What the view traces.
   *
   * @param order the mean spin or, for Potts, the share of the most frequent state
   */
  record Figures(double order, double energy) {}

  StatisticsWriter(Sites sites, IsingModel model, TableWriter out, SamplerOutputColumns columns) {
    this.sites = sites;
    this.model = model;
    this.out = out;
    this.columns = columns;
  }

  Figures write(DrawnSample draw) {
    int[] states = draw.states();
    Spins spins = model.spins();
    double[] counts = new double[spins.states()];
    double largest = 0;
    for (int state : states) {
      counts[state]++;
    }
    for (double count : counts) {
      largest = Math.max(largest, count / states.length);
    }
    double spinSum =
        spins.hasFieldPerState()
            ? Double.NaN
            : counts[0] * spins.value(0) + counts[1] * spins.value(1);
    double energy = 0 - model.logWeight(states);
    columns.start(out, draw).realOrMissing(spinSum / states.length).real(largest).real(energy);
    out.realOrMissing(spinSum);
    writePairSums(states);
    out.endRow();
    return new Figures(spins.hasFieldPerState() ? largest : spinSum / states.length, energy);
  }

  private void writePairSums(int[] states) {
    double[] byDirection = new double[Direction.values().length];
    Arrays.fill(byDirection, Double.NaN);
    double total = 0;
    if (sites instanceof LatticeSites placed) {
      for (Direction direction : placed.lattice().shape().directions()) {
        double sum = pairSum(placed.lattice().edges(direction), states);
        byDirection[List.of(Direction.values()).indexOf(direction)] = sum;
        total += sum;
      }
    } else {
      total = pairSum(WeightedSet.range(0, model.graph().edges()), states);
    }
    out.real(total);
    for (double sum : byDirection) {
      out.realOrMissing(sum);
    }
  }

  private double pairSum(WeightedSet edges, int[] states) {
    Graph graph = model.graph();
    int sum = 0;
    for (int k = 0; k < edges.size(); k++) {
      int edge = edges.index(k);
      sum += model.spins().pair(states[graph.source(edge)], states[graph.target(edge)]);
    }
    return sum;
  }
}
