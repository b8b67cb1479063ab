package org.gibbsblocks.core.ising.mcmc.kernel;

import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.model.Graph;

/**
 * The Gibbs sampler (Geman and Geman 1984): each site in turn is drawn from its law given its
 * neighbours. A sweep costs sites x states + edges, and takes one random number a site whatever the
 * configuration, so that chains with equal generators are coupled.
 */
public final class GibbsKernel implements MarkovKernel {
  private final Graph graph;
  private final double[] fields;
  private final double[] couplings;
  private final int stateCount;
  private final boolean byAgreement;

  public GibbsKernel(TargetModel target) {
    graph = target.graph();
    fields = target.model().fields();
    couplings = target.model().couplings();
    stateCount = target.states();
    byAgreement = target.isByAgreement();
  }

  /** This kernel, or a fast path that applies. */
  public static MarkovKernel fastest(TargetModel target) {
    if (TabledGibbsKernel.suits(target)) {
      return new TabledGibbsKernel(target);
    }
    MarkovKernel plain = new GibbsKernel(target);
    return PackedGibbsKernel.of(target)
        .<MarkovKernel>map(packed -> packed.sweepSeconds() < plain.sweepSeconds() ? packed : plain)
        .orElse(plain);
  }

  @Override
  public MarkovChain start(int[] states) {
    return MarkovChain.over(states, random -> sweep(states, 1, random));
  }

  @Override
  public double sweepSeconds() {
    double perSite = stateCount == 2 ? 4 : 12.0 * stateCount;
    return 1e-9 * (10 + perSite * graph.sites() + 3.0 * graph.edges());
  }

  @Override
  public Moves moves() {
    return Moves.SITES;
  }

  @Override
  public double chainBytes() {
    return chainBytes(graph);
  }

  /** No fast path takes more. */
  public static double chainBytes(Graph graph) {
    return 4.0 * graph.sites();
  }

  /** One sweep for the model whose exponent is {@code coldness} times this one's. */
  public void sweep(int[] states, double coldness, UniformRandomProvider random) {
    if (stateCount == 2) {
      for (int site = 0; site < states.length; site++) {
        states[site] = LogOddsDraws.draw(coldness * logOdds(states, site), random.nextLong());
      }
    } else {
      double[] weights = new double[stateCount];
      for (int site = 0; site < states.length; site++) {
        potentials(states, site, weights);
        states[site] = draw(weights, coldness, random.nextDouble());
      }
    }
  }

  /** The log odds of a two-state site's positive state, given the others. */
  double logOdds(int[] states, int site) {
    double local = fields[site];
    for (int k = graph.degree(site) - 1; k >= 0; k--) {
      int edge = graph.edge(site, k);
      local += couplings[edge] * (2 * states[graph.across(edge, site)] - 1);
    }
    return 2 * local;
  }

  private void potentials(int[] states, int site, double[] into) {
    System.arraycopy(fields, site * stateCount, into, 0, stateCount);
    double slope = 0;
    for (int k = graph.degree(site) - 1; k >= 0; k--) {
      int edge = graph.edge(site, k);
      int other = states[graph.across(edge, site)];
      if (byAgreement) {
        into[other] += couplings[edge];
      } else {
        slope += couplings[edge] * other;
      }
    }
    for (int level = 1; !byAgreement && level < stateCount; level++) {
      into[level] += level * slope;
    }
  }

  /** Turns the potentials into running sums of weights, and finds where a uniform number falls. */
  private static int draw(double[] potentials, double coldness, double uniform) {
    double largest = Double.NEGATIVE_INFINITY;
    for (double potential : potentials) {
      largest = Math.max(largest, potential);
    }
    double total = 0;
    for (int state = 0; state < potentials.length; state++) {
      total += Math.exp(coldness * (potentials[state] - largest));
      potentials[state] = total;
    }
    int state = 0;
    while (state < potentials.length - 1 && potentials[state] <= uniform * total) {
      state++;
    }
    return state;
  }
}
