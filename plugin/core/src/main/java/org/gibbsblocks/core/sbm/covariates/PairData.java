package org.gibbsblocks.core.sbm.covariates;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.law.EdgeLaw;

/**
 * Every pair of a network with its weight and its standardised covariates. A pair that says nothing
 * of the effects has the weight NaN, and covariates of 0.
 *
 * @param values by covariate and pair
 * @param scales 0 for a covariate that is constant
 * @param observed how many pairs have a weight
 */
record PairData(
    Network network,
    PairGrid grid,
    NodePairs pairs,
    double[][] values,
    double[] means,
    double[] scales,
    double observed) {
  /** A spread of this share of a covariate's size is rounding. */
  private static final double ROUNDING = 1e-13;

  /** Standardises the values in place. Under a hurdle only the edges have a weight. */
  static PairData of(Network network, NodePairs unobserved, double[][] values) {
    PairGrid grid = new PairGrid(network.kind(), network.nodes(), network.layers());
    NodePairs pairs = grid.all();
    double[] weights = pairs.weights();
    Arrays.fill(
        weights,
        network.law().hasPresence() && network.law().support() == EdgeLaw.Support.REALS
            ? Double.NaN
            : 0);
    for (int pair = 0; pair < unobserved.size(); pair++) {
      weights[grid.index(unobserved, pair)] = Double.NaN;
    }
    NodePairs edges = network.edgeList();
    for (int edge = 0; edge < edges.size(); edge++) {
      weights[grid.index(edges, edge)] = edges.weights()[edge];
    }
    int[] seen =
        IntStream.range(0, weights.length).filter(pair -> !Double.isNaN(weights[pair])).toArray();
    double[] means = new double[values.length];
    double[] scales = new double[values.length];
    for (int k = 0; k < values.length; k++) {
      double[] own = values[k];
      if (own.length != weights.length
          || !Arrays.stream(seen).allMatch(pair -> Double.isFinite(own[pair]))) {
        throw new IllegalArgumentException("each observed pair needs a value of each covariate");
      }
      double mean = Arrays.stream(seen).mapToDouble(pair -> own[pair]).average().orElse(0);
      double spread =
          Math.sqrt(
              Arrays.stream(seen)
                  .mapToDouble(pair -> (own[pair] - mean) * (own[pair] - mean))
                  .average()
                  .orElse(0));
      double scale = spread > ROUNDING * Math.abs(mean) ? spread : 0;
      Arrays.setAll(
          own, pair -> scale == 0 || Double.isNaN(weights[pair]) ? 0 : (own[pair] - mean) / scale);
      means[k] = mean;
      scales[k] = scale;
    }
    return new PairData(network, grid, pairs, values, means, scales, seen.length);
  }

  int size() {
    return pairs.size();
  }

  int covariates() {
    return values.length;
  }

  double[] weights() {
    return pairs.weights();
  }

  boolean isObserved(int pair) {
    return !Double.isNaN(pairs.weights()[pair]);
  }
}
