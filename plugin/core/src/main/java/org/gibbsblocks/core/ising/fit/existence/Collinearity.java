package org.gibbsblocks.core.ising.fit.existence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import org.gibbsblocks.core.estimate.WeightedPenalty;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.SiteClasses;
import org.gibbsblocks.core.ising.fit.problem.SiteClasses.Representatives;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.fit.problem.StateVectors;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;

/**
 * The Gram matrix of the terms, over the fields and edges of the sites that are not fixed. It is
 * singular just where two parameter vectors give the same law, whatever values were observed. It
 * costs a pass over the sites, and a {@link Cholesky} factor.
 */
public final class Collinearity {
  private final double[][] gram;
  private final BitSet present = new BitSet();
  private final int states;
  private final StateVectors rows;

  public Collinearity(List<SiteStatistics> designs, int parameters, Run run) {
    gram = new double[parameters][parameters];
    states = designs.get(0).spins().states();
    rows = new StateVectors(states, parameters);
    for (SiteStatistics design : designs) {
      Set<byte[]> boundaries = new TreeSet<>(Arrays::compare);
      for (CountedSample sample : design.samples()) {
        boundaries.add(CountedSample.only(sample.states(), design.cohort().fixed()));
      }
      boundaries.forEach(held -> add(design, held, run));
    }
    ArrayAlgebra.fold(gram);
  }

  /** The terms that touch a site that is not fixed. */
  public int[] terms() {
    return present.stream().toArray();
  }

  /** Refuses terms of which some combination changes nothing. */
  public void refuse(FitProblem problem, Run run) {
    // A ridge shares an effect out among collinear covariates; a lasso could give it to any.
    WeightedPenalty penalty = problem.search().penalty();
    int[] among =
        problem
            .search()
            .only(k -> !penalty.touches(k) || (penalty.isLasso() && !problem.isCoupling(k)))
            .free();
    Cholesky factor = new Cholesky(ArrayAlgebra.select(gram, among), run);
    if (!factor.isDefinite()) {
      throw new FailureDiagnosis(problem)
          .collinear(ArrayAlgebra.spread(factor.degenerateDirection(), among, gram.length));
    }
  }

  private void add(SiteStatistics design, byte[] held, Run run) {
    Graph graph = design.graph();
    BitSet fixed = design.cohort().fixed();
    double[] uniform = new double[states];
    Arrays.fill(uniform, 1.0 / states);
    IntUnaryOperator label = site -> 2 * held[site] + (fixed.get(site) ? 1 : 0);
    Representatives sites =
        Representatives.of(held.length, SiteClasses.of(design, label::applyAsInt, label, run));
    for (int index = 0; index < sites.count(); index++) {
      if (index % 1024 == 0) {
        run.checkCancelled();
      }
      int site = sites.site(index);
      double size = sites.size(index);
      if (held[site] != IsingModel.FREE) {
        continue;
      }
      design.fill(rows, site, held);
      rows.centre(uniform, 0);
      for (int state = 1; state < states; state++) {
        addRow(state, size, !fixed.get(site));
      }
      for (int k = 0; k < graph.degree(site); k++) {
        int neighbour = graph.neighbour(site, k);
        if (held[neighbour] == IsingModel.FREE) {
          rows.clear();
          design.edges().addTo(rows, graph.edge(site, k), 0, 1);
          // Each end adds half.
          addRow(0, size / 2, !fixed.get(site) || !fixed.get(neighbour));
        }
      }
    }
  }

  /** Rows are scaled alike, so that one extreme site cannot hide what all others tell apart. */
  private void addRow(int state, double times, boolean inside) {
    double largest = 1;
    for (int slot = 0; slot < rows.size(); slot++) {
      if (inside) {
        present.set(rows.parameter(slot));
      }
      largest = Math.max(largest, Math.abs(rows.row(state)[slot]));
    }
    rows.addSquare(state, times / (largest * largest), gram);
  }
}
