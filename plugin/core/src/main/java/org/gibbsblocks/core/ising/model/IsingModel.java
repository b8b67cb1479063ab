package org.gibbsblocks.core.ising.model;

/**
 * P(x) = exp(sum of h_i x_i + sum of J_ij x_i x_j) / Z on a graph, or its Potts form. A
 * configuration is an int a site, holding its state. The arrays are kept and must not change.
 *
 * @param fields by {@link Spins#fieldIndex}
 * @param couplings by edge
 */
public record IsingModel(Spins spins, Graph graph, double[] fields, double[] couplings) {
  /** In a configuration, a site whose state is not given. */
  public static final int FREE = -1;

  public IsingModel {
    if (fields.length != (long) graph.sites() * spins.fieldsPerSite()
        || couplings.length != graph.edges()) {
      throw new IllegalArgumentException("fields and couplings do not match the graph");
    }
  }

  /** The memory of the fields and couplings of a model of this size. */
  public static double bytes(Spins spins, double sites, double edges) {
    return 8 * (sites * spins.fieldsPerSite() + edges);
  }

  /** What a site's field adds to the exponent when it is in this state. */
  public double sitePotential(int site, int state) {
    return fields[spins.fieldIndex(site, state)] * spins.value(state);
  }

  /** The exponent, log P(x) + log Z. The physicist's energy is its negative. */
  public double logWeight(int[] states) {
    double sum = 0;
    for (int site = 0; site < graph.sites(); site++) {
      sum += sitePotential(site, states[site]);
    }
    for (int edge = 0; edge < couplings.length; edge++) {
      sum += couplings[edge] * spins.pair(states[graph.source(edge)], states[graph.target(edge)]);
    }
    return sum;
  }
}
