package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.run.Run;

/**
 * The model with every coupling 0, whose pseudo-likelihood is its likelihood. It is every fit's
 * start, and where its own estimate does not exist, no other does.
 */
final class Independence {
  private Independence() {}

  /** The maximum over the parameters that are neither couplings nor penalised, or a refusal. */
  static Optimum fit(Problem problem, Run run) {
    Search search = problem.search();
    Search unpenalised = search.only(k -> !problem.isCoupling(k) && !search.shrinkage().touches(k));
    List<Design> apart = problem.designs().stream().map(Design::withoutEdges).toList();
    Objective objective = PseudoLikelihood.of(Responses.withKnownNeighbours(apart, run), run);
    Optimum optimum =
        new Newton(objective, unpenalised, "Fitting independent sites", run)
            .maximise(new double[problem.size()]);
    return new Diagnosis(problem).require(optimum, Diagnosis.LIKELIHOOD);
  }

  static Optional<IndependenceTest> test(Problem problem, Optimum independent, Optimum full) {
    int couplings =
        (int) Arrays.stream(problem.search().free()).filter(problem::isCoupling).count();
    double statistic = Math.max(0, 2 * (full.value() - independent.value()));
    return couplings == 0 || problem.search().shrinkage().penalty() != Penalty.NONE
        ? Optional.empty()
        : Optional.of(new IndependenceTest(statistic, couplings));
  }
}
