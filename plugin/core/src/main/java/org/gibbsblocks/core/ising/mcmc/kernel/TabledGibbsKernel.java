package org.gibbsblocks.core.ising.mcmc.kernel;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.model.Graph;

/**
 * The fast path of {@link GibbsKernel} for more than two states: it multiplies weights that were
 * worked out once, where the plain sweep takes an exp for each state of each site.
 */
final class TabledGibbsKernel implements MarkovKernel {
  /** Products of weights stay far from overflow while a site's exponents sum to less. */
  private static final double WIDEST_RANGE = 300;

  private final Graph graph;
  private final int stateCount;
  private final double[] siteWeights;
  private final double[] edgeWeights;

  TabledGibbsKernel(TargetModel target) {
    graph = target.graph();
    stateCount = target.states();
    siteWeights = Arrays.stream(target.model().fields()).map(StrictMath::exp).toArray();
    edgeWeights = Arrays.stream(target.model().couplings()).map(StrictMath::exp).toArray();
  }

  static boolean suits(TargetModel target) {
    return target.states() > 2
        && target.isByAgreement()
        && 2 * target.influence() < WIDEST_RANGE
        && Arrays.stream(target.model().fields()).allMatch(h -> Math.abs(h) < WIDEST_RANGE);
  }

  @Override
  public MarkovChain start(int[] states) {
    double[] weights = new double[stateCount];
    return MarkovChain.over(states, random -> sweep(states, weights, random));
  }

  @Override
  public double sweepSeconds() {
    return 1e-9 * (10 + (8 + 2.0 * stateCount) * graph.sites() + 3.0 * graph.edges());
  }

  @Override
  public Moves moves() {
    return Moves.SITES;
  }

  @Override
  public double chainBytes() {
    return 4.0 * graph.sites();
  }

  private void sweep(int[] states, double[] weights, UniformRandomProvider random) {
    for (int site = 0; site < states.length; site++) {
      for (int state = 0; state < weights.length; state++) {
        weights[state] = siteWeights[site * weights.length + state];
      }
      for (int k = graph.degree(site) - 1; k >= 0; k--) {
        int edge = graph.edge(site, k);
        weights[states[graph.across(edge, site)]] *= edgeWeights[edge];
      }
      states[site] = draw(weights, random.nextDouble());
    }
  }

  /** Counts the running sums that a uniform number has passed, by their sign bits. */
  private static int draw(double[] weights, double uniform) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    double left = uniform * total;
    int drawn = weights.length - 1;
    for (int state = 0; state < weights.length - 1; state++) {
      left -= weights[state];
      drawn -= (int) (Double.doubleToRawLongBits(left) >>> 63);
    }
    return drawn;
  }
}
