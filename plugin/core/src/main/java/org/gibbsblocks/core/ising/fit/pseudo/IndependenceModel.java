package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.Objective;
import org.gibbsblocks.core.estimate.Optimum;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.estimate.SearchSpace;
import org.gibbsblocks.core.ising.fit.IndependenceTest;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.run.Run;

/**
 * The model with every coupling 0, whose pseudo-likelihood is its likelihood. It is every fit's
 * start, and where its own estimate does not exist, no other does.
 */
public final class IndependenceModel {
  private IndependenceModel() {}

  /** The maximum over the parameters that are neither couplings nor penalised, or a refusal. */
  public static Optimum fit(FitProblem problem, Run run) {
    SearchSpace search = problem.search();
    SearchSpace unpenalised =
        search.only(k -> !problem.isCoupling(k) && !search.penalty().touches(k));
    List<SiteStatistics> apart =
        problem.designs().stream().map(SiteStatistics::withoutEdges).toList();
    Objective objective =
        PseudoLikelihood.of(ResponseSites.withKnownNeighbours(apart, SiteSets.ONE::of, run), run);
    Optimum optimum =
        new Newton(objective, unpenalised, "Fitting independent sites", run)
            .maximise(problem.origin());
    return new FailureDiagnosis(problem).require(optimum, FailureDiagnosis.LIKELIHOOD);
  }

  public static Optional<IndependenceTest> test(
      FitProblem problem, Optimum independent, Optimum full) {
    int couplings =
        (int) Arrays.stream(problem.search().free()).filter(problem::isCoupling).count();
    double statistic = Math.max(0, 2 * (full.value() - independent.value()));
    return couplings == 0 || problem.search().penalty().kind() != Penalty.NONE
        ? Optional.empty()
        : Optional.of(new IndependenceTest(statistic, couplings));
  }
}
