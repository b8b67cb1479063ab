package org.gibbsblocks.core.ising.model;

/**
 * A two-state model written in spins -1/+1. The law is the same.
 *
 * @param constant what the given model's exponent has beyond this one's
 */
public record PlusMinusForm(IsingModel model, double constant) {
  public static PlusMinusForm of(IsingModel given) {
    Graph graph = given.graph();
    Spins spins = given.spins();
    if (spins.states() != 2) {
      throw new IllegalArgumentException(spins.states() + " states");
    }
    double constant = 0;
    double[] fields = new double[graph.sites()];
    for (int site = 0; site < fields.length; site++) {
      fields[site] = (given.sitePotential(site, 1) - given.sitePotential(site, 0)) / 2;
      constant += (given.sitePotential(site, 1) + given.sitePotential(site, 0)) / 2;
    }
    double alike = (spins.pair(1, 1) + spins.pair(0, 0)) / 4.0;
    double linear = (spins.pair(1, 1) - spins.pair(0, 0)) / 4.0;
    double unlike = spins.pair(0, 1) / 2.0;
    double[] couplings = new double[graph.edges()];
    for (int edge = 0; edge < couplings.length; edge++) {
      double coupling = given.couplings()[edge];
      couplings[edge] = (alike - unlike) * coupling;
      constant += (alike + unlike) * coupling;
      fields[graph.source(edge)] += linear * coupling;
      fields[graph.target(edge)] += linear * coupling;
    }
    return new PlusMinusForm(new IsingModel(Spins.PLUS_MINUS, graph, fields, couplings), constant);
  }
}
