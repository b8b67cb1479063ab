package org.gibbsblocks.core.ising.stability;

import org.gibbsblocks.core.ising.model.Graph;

/** How strongly a site is tied to the others. */
public enum Centrality {
  /** The sum of its couplings, without their signs. */
  STRENGTH,
  /** With their signs (Robinaugh, Millner and McNally, J. Abnorm. Psychol. 125, 2016). */
  EXPECTED_INFLUENCE;

  /** By site, for couplings by edge. */
  public double[] of(Graph graph, double[] couplings) {
    double[] sums = new double[graph.sites()];
    for (int edge = 0; edge < couplings.length; edge++) {
      double weight = this == STRENGTH ? Math.abs(couplings[edge]) : couplings[edge];
      sums[graph.source(edge)] += weight;
      sums[graph.target(edge)] += weight;
    }
    return sums;
  }
}
