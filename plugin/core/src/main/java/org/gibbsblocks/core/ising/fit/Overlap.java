package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * The Gram matrix of the terms, over the fields and edges of the sites that are not fixed. It is
 * singular just where two parameter vectors give the same law, whatever values were observed. It
 * costs a pass over the sites, and a {@link Cholesky} factor.
 */
final class Overlap {
  private final double[][] gram;
  private final BitSet present = new BitSet();
  private final int states;
  private final Rows rows;

  Overlap(List<Design> designs, int parameters, Run run) {
    gram = new double[parameters][parameters];
    states = designs.get(0).spins().states();
    rows = new Rows(states, parameters);
    for (Design design : designs) {
      Set<byte[]> boundaries = new TreeSet<>(Arrays::compare);
      for (Sample sample : design.samples()) {
        boundaries.add(Sample.only(sample.states(), design.cohort().fixed()));
      }
      boundaries.forEach(held -> add(design, held, run));
    }
    Matrices.fold(gram);
  }

  /** The terms that touch a site that is not fixed. */
  int[] terms() {
    return present.stream().toArray();
  }

  /** Refuses terms of which some combination changes nothing. */
  void refuse(Problem problem, Run run) {
    // A ridge shares an effect out among collinear covariates; a lasso could give it to any.
    Shrinkage shrinkage = problem.search().shrinkage();
    int[] among =
        problem
            .search()
            .only(k -> !shrinkage.touches(k) || (shrinkage.isLasso() && !problem.isCoupling(k)))
            .free();
    Cholesky factor = new Cholesky(Matrices.select(gram, among), run);
    if (!factor.isDefinite()) {
      throw new Diagnosis(problem)
          .collinear(Matrices.spread(factor.degenerateDirection(), among, gram.length));
    }
  }

  private void add(Design design, byte[] held, Run run) {
    Graph graph = design.graph();
    BitSet fixed = design.cohort().fixed();
    double[] uniform = new double[states];
    Arrays.fill(uniform, 1.0 / states);
    for (int site = 0; site < held.length; site++) {
      if (site % 1024 == 0) {
        run.checkCancelled();
      }
      if (held[site] != IsingModel.FREE) {
        continue;
      }
      design.fill(rows, site, held);
      rows.centre(uniform, 0);
      for (int state = 1; state < states; state++) {
        addRow(state, !fixed.get(site));
      }
      for (int k = 0; k < graph.degree(site); k++) {
        int neighbour = graph.neighbour(site, k);
        if (neighbour > site && held[neighbour] == IsingModel.FREE) {
          rows.clear();
          design.edges().addTo(rows, graph.edge(site, k), 0, 1);
          addRow(0, !fixed.get(site) || !fixed.get(neighbour));
        }
      }
    }
  }

  /** Rows are scaled alike, so that one extreme site cannot hide what all others tell apart. */
  private void addRow(int state, boolean inside) {
    double largest = 1;
    for (int slot = 0; slot < rows.size(); slot++) {
      if (inside) {
        present.set(rows.parameter(slot));
      }
      largest = Math.max(largest, Math.abs(rows.row(state)[slot]));
    }
    rows.addSquare(state, 1 / (largest * largest), gram);
  }
}
