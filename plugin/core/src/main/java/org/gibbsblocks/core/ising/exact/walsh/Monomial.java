package org.gibbsblocks.core.ising.exact.walsh;

import java.util.Arrays;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;

/** A coefficient times the product of the spins of a set of at most 31 sites, given as bits. */
record Monomial(int sites, double coefficient) {
  /** The terms of an exponent in spins -1/+1, but those that are 0. */
  static Monomial[] of(IsingModel model) {
    double[] fields = model.fields();
    double[] couplings = model.couplings();
    Monomial[] found = new Monomial[fields.length + couplings.length];
    int count = 0;
    for (int site = 0; site < fields.length; site++) {
      if (fields[site] != 0) {
        found[count++] = new Monomial(1 << site, fields[site]);
      }
    }
    for (int edge = 0; edge < couplings.length; edge++) {
      if (couplings[edge] != 0) {
        found[count++] = new Monomial(ends(model.graph(), edge), couplings[edge]);
      }
    }
    return Arrays.copyOf(found, count);
  }

  static int ends(Graph graph, int edge) {
    return 1 << graph.source(edge) | 1 << graph.target(edge);
  }
}
