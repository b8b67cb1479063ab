package org.gibbsblocks.core.ising.exact;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;

/** The exponent of a two-state model on at most 31 sites, written in spins -1/+1. */
record SpinForm(Graph graph, double constant, double[] fields, double[] couplings) {
  /** A coefficient times the product of the spins of a set of sites, given as bits. */
  record Monomial(int sites, double coefficient) {}

  static SpinForm of(IsingModel model) {
    Graph graph = model.graph();
    Spins spins = model.spins();
    double constant = 0;
    double[] fields = new double[graph.sites()];
    for (int site = 0; site < fields.length; site++) {
      fields[site] = (model.sitePotential(site, 1) - model.sitePotential(site, 0)) / 2;
      constant += (model.sitePotential(site, 1) + model.sitePotential(site, 0)) / 2;
    }
    double alike = (spins.pair(1, 1) + spins.pair(0, 0)) / 4.0;
    double linear = (spins.pair(1, 1) - spins.pair(0, 0)) / 4.0;
    double unlike = spins.pair(0, 1) / 2.0;
    double[] couplings = new double[graph.edges()];
    for (int edge = 0; edge < couplings.length; edge++) {
      double coupling = model.couplings()[edge];
      couplings[edge] = (alike - unlike) * coupling;
      constant += (alike + unlike) * coupling;
      fields[graph.source(edge)] += linear * coupling;
      fields[graph.target(edge)] += linear * coupling;
    }
    return new SpinForm(graph, constant, fields, couplings);
  }

  /** All but the constant and those that are 0. */
  Monomial[] monomials() {
    Monomial[] found = new Monomial[fields.length + couplings.length];
    int count = 0;
    for (int site = 0; site < fields.length; site++) {
      if (fields[site] != 0) {
        found[count++] = new Monomial(1 << site, fields[site]);
      }
    }
    for (int edge = 0; edge < couplings.length; edge++) {
      if (couplings[edge] != 0) {
        found[count++] = new Monomial(ends(edge), couplings[edge]);
      }
    }
    return Arrays.copyOf(found, count);
  }

  int ends(int edge) {
    return 1 << graph.source(edge) | 1 << graph.target(edge);
  }

  /** The most that the edges among the first sites can change the exponent. */
  double range(int sites) {
    return IntStream.range(0, couplings.length)
        .filter(edge -> ends(edge) >> sites == 0)
        .mapToDouble(edge -> 2 * Math.abs(couplings[edge]))
        .sum();
  }
}
