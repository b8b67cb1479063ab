package org.gibbsblocks.core.sbm.covariates;

import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.LogGamma;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;

/** The propensities of a degree-corrected regression: their scale, and what they cost. */
final class NodeEffects {
  private static final double LEAST_LOG_SHAPE = -4;
  private static final double MOST_LOG_SHAPE = 12;
  private static final double LOG_SHAPE_STEP = 0.25;

  /** A node with less information has no edges, or all, and its propensity is 0 or infinite. */
  private static final double LEAST_INFORMATION = 1e-4;

  /** A propensity whose logarithm is beyond this has run off. */
  static final double LARGEST_LOG = 100;

  private NodeEffects() {}

  /**
   * A block's propensities and its cells can trade any factor. This fixes it, in place, so that the
   * propensities are like those of a {@code reference} that knows no blocks, with a mean near 1. A
   * node then keeps its meaning when the search moves it to another block.
   */
  static void rescale(RegressionFit fit, double[][] reference, PairGrid grid) {
    int blocks = fit.shape().total();
    double[][] shifts = new double[fit.nodes().length][blocks];
    for (int way = 0; way < shifts.length; way++) {
      double[] logs = fit.nodes()[way];
      double[] information = fit.nodeInformation()[way];
      double[] weights = new double[blocks];
      for (int node = 0; node < logs.length; node++) {
        weights[fit.labels()[node]] += information[node];
        shifts[way][fit.labels()[node]] += information[node] * (logs[node] - reference[way][node]);
      }
      for (int block = 0; block < blocks; block++) {
        shifts[way][block] =
            weights[block] > LEAST_INFORMATION ? shifts[way][block] / weights[block] : 0;
      }
      for (int node = 0; node < logs.length; node++) {
        logs[node] -= shifts[way][fit.labels()[node]];
      }
      for (int side = 0; side < grid.kind().sides(); side++) {
        int[] nodes = on(grid.nodes(), side);
        double level = level(logs, information, nodes);
        IntStream.of(nodes).forEach(node -> logs[node] -= level);
        for (int block : on(fit.shape(), side)) {
          shifts[way][block] += level;
        }
      }
    }
    for (int cell = 0; cell < fit.cells().length; cell++) {
      fit.cells()[cell] +=
          shifts[0][cell / blocks % blocks] + shifts[shifts.length - 1][cell % blocks];
    }
  }

  /**
   * The log evidence that is lost when the propensities are integrated out under a gamma law, in
   * place of being fitted. Each node counts as a Poisson count with as much information.
   */
  static double cost(RegressionFit fit, NetworkKind kind, SideSizes nodes) {
    double cost = 0;
    for (int way = 0; way < kind.ways(); way++) {
      for (int side = 0; side < kind.sides(); side++) {
        double best = Double.NEGATIVE_INFINITY;
        for (double log = LEAST_LOG_SHAPE; log <= MOST_LOG_SHAPE; log += LOG_SHAPE_STEP) {
          best =
              Math.max(
                  best,
                  gain(
                      fit.nodes()[way],
                      fit.nodeInformation()[way],
                      on(nodes, side),
                      Math.exp(log)));
        }
        cost += 0.5 * Math.log(nodes.on(side)) - best;
      }
    }
    return cost;
  }

  private static double gain(double[] logs, double[] information, int[] nodes, double shape) {
    double sum = 0;
    for (int node : nodes) {
      double count = information[node];
      double exposure = exposure(count, logs[node]);
      sum +=
          LogGamma.rising(shape, count)
              - shape * Math.log1p(exposure / shape)
              - count * (Math.log(shape + exposure) + logs[node] - 1);
    }
    return sum;
  }

  /** The logarithm of the mean propensity, with each node weighed by its exposure. */
  private static double level(double[] logs, double[] information, int[] nodes) {
    double counts = IntStream.of(nodes).mapToDouble(node -> information[node]).sum();
    double exposures =
        IntStream.of(nodes).mapToDouble(node -> exposure(information[node], logs[node])).sum();
    return counts > LEAST_INFORMATION ? Math.log(counts / exposures) : 0;
  }

  private static double exposure(double count, double log) {
    return count * Math.exp(Math.min(LARGEST_LOG, -log));
  }

  private static int[] on(SideSizes sizes, int side) {
    return IntStream.range(sizes.first(side), sizes.first(side) + sizes.on(side)).toArray();
  }
}
