package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.LassoPath;
import org.gibbsblocks.core.estimate.LassoPath.Maximum;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.Objective;
import org.gibbsblocks.core.estimate.Optimum;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.estimate.SearchSpace;
import org.gibbsblocks.core.estimate.WeightedPenalty;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.items.ItemEstimator;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.ScaledFit;
import org.gibbsblocks.core.run.Run;

/**
 * Maximum pseudo-likelihood (Besag 1975), with the Godambe covariance. Each step is linear in the
 * sites and edges.
 */
public record PseudoLikelihoodEstimator(FitProblem problem, Optimum independent) {
  private static final String NAME = "pseudo-likelihood";
  private static final String TASK = "Maximising the pseudo-likelihood";
  private static final double GAP_SECONDS = 60;
  private static final double START_GAP_SECONDS = 2;
  private static final int USUAL_STEPS = 12;

  /** Both ends of an edge see its coupling. */
  private static final double COUPLING_REPEATS = 2;

  /** A long questionnaire starts from its {@code regressions}, which are quicker. */
  public ScaledFit solve(Optional<ItemEstimator> regressions, Run run) {
    boolean byRespondent = regressions.isPresent() && RespondentVariance.suits(problem);
    double states = problem.states();
    ResponseSites responses =
        ResponseSites.of(
            problem.designs(),
            GAP_SECONDS,
            border -> states * border * (USUAL_STEPS + states * border),
            run);
    PseudoLikelihood objective = PseudoLikelihood.of(responses, run);
    Run fitting = run.part(0, 0.6);
    fitting.progress(0, TASK);
    double[] start = independent.parameters();
    Optional<Objective.Point> near =
        regressions
            .filter(items -> byRespondent && !problem.choosesWeight())
            .flatMap(items -> items.start(run.part(0, 0.05)))
            .map(objective::point);
    Maximum maximum =
        problem.choosesWeight()
            ? LassoPath.byEbic(
                objective,
                problem.search(),
                start,
                problem.sampleSize(),
                problem.ebicGamma(),
                k -> problem.isCoupling(k) ? COUPLING_REPEATS : 1,
                fitting)
            : new Maximum(
                near.map(
                        point ->
                            new Newton(objective.near(point), problem.search(), TASK, fitting)
                                .approach(point))
                    .orElseGet(
                        () ->
                            new Newton(objective, problem.search(), TASK, fitting).maximise(start)),
                problem.search());
    List<String> warnings = new ArrayList<>();
    LeftOutSites leftOut = LeftOutSites.of(problem, responses, run);
    Optimum optimum = leftOut.require(problem, maximum.optimum(), NAME, "the " + NAME);
    if (leftOut.count() > 0) {
      warnings.add(leftOut.warning(NAME));
    }
    WeightedPenalty penalty = maximum.search().penalty();
    run.progress(0.6, "Working out the standard errors");
    return new ScaledFit(
        optimum.parameters(),
        penalty,
        penalty.isLasso()
            ? Optional.empty()
            : Optional.of(
                byRespondent
                    ? RespondentVariance.of(
                        problem,
                        responses,
                        optimum.inverseInformation(problem.search(), run),
                        optimum.parameters(),
                        run)
                    : variances(responses, optimum, warnings, run)),
        Optional.empty(),
        OptionalDouble.of(optimum.value()),
        Optional.empty(),
        NAME,
        warnings);
  }

  /** A point near the maximum of the likelihood, or at least a finite one. */
  public Optimum start(Run run) {
    double solves = (double) problem.states() * USUAL_STEPS;
    Objective objective =
        PseudoLikelihood.of(
            ResponseSites.of(problem.designs(), START_GAP_SECONDS, border -> solves * border, run),
            run);
    WeightedPenalty asked = problem.search().penalty();
    // A slight ridge keeps the start finite where only the likelihood has a maximum.
    SearchSpace search =
        asked.kind() == Penalty.NONE
            ? problem.search().with(Penalty.RIDGE, 0.5)
            : problem.search().with(asked.kind(), COUPLING_REPEATS * asked.weight());
    Optimum optimum =
        new Newton(objective, search, "Finding a start", run)
            .approach(objective.point(independent.parameters()));
    return optimum.exists() ? optimum : independent;
  }

  private double[] variances(
      ResponseSites responses, Optimum optimum, List<String> warnings, Run run) {
    int size = problem.size();
    int[][] places = {IntStream.range(0, size).toArray()};
    double[][] bread = optimum.inverseInformation(problem.search(), run);
    SandwichVariance sandwich =
        new SandwichVariance(problem, responses, SiteSets.ONE, places, bread, optimum.parameters());
    double[][] meat = sandwich.meat(run);
    for (int k = 0; k < size; k++) {
      meat[k][k] += problem.search().penalty().curvature(k);
    }
    return sandwich.variances(meat, bread, warnings, run);
  }
}
