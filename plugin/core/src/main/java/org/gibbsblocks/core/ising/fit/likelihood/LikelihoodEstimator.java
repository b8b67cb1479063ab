package org.gibbsblocks.core.ising.fit.likelihood;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gibbsblocks.core.estimate.BfgsObjective;
import org.gibbsblocks.core.estimate.LassoPath;
import org.gibbsblocks.core.estimate.LassoPath.Maximum;
import org.gibbsblocks.core.estimate.LogLikelihood;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.Objective;
import org.gibbsblocks.core.estimate.Objective.Point;
import org.gibbsblocks.core.estimate.Optimum;
import org.gibbsblocks.core.estimate.WeightedPenalty;
import org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.ScaledFit;
import org.gibbsblocks.core.ising.fit.pseudo.IndependenceModel;
import org.gibbsblocks.core.ising.fit.pseudo.PseudoLikelihoodEstimator;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Maximum likelihood by Newton's method on exact or compressed moments (Guyon and Hardouin 2009),
 * from the pseudo-likelihood estimate. An exact step costs sites x states^width.
 */
public record LikelihoodEstimator(
    FitProblem problem, Optimum independent, PooledParts parts, LogLikelihood likelihood) {
  private static final String TASK = "Maximising the likelihood";
  private static final double QUICK_SECONDS = 0.005;

  public ScaledFit solve(Run run) {
    Maximum maximum =
        problem.choosesWeight()
            ? LassoPath.byEbic(
                likelihood,
                problem.search(),
                independent.parameters(),
                problem.sampleSize(),
                problem.ebicGamma(),
                k -> 1,
                run)
            : maximise(run);
    requirePrecision(maximum);
    Optimum optimum =
        new FailureDiagnosis(problem).require(maximum.optimum(), FailureDiagnosis.LIKELIHOOD);
    WeightedPenalty penalty = maximum.search().penalty();
    return new ScaledFit(
        optimum.parameters(),
        penalty,
        penalty.isLasso()
            ? Optional.empty()
            : Optional.of(
                problem.scaling().variances(optimum.inverseInformation(maximum.search(), run))),
        Optional.empty(),
        OptionalDouble.of(optimum.value()),
        IndependenceModel.test(problem, independent, optimum),
        optimum.last().accuracy().method(),
        List.of());
  }

  private Maximum maximise(Run run) {
    Optimum guess = new PseudoLikelihoodEstimator(problem, independent).start(run.part(0, 0.05));
    run.progress(0.05, TASK);
    Point start = likelihood.point(prepare(guess, run.part(0.05, 0.6)));
    if (!(start.value() >= independent.value())) {
      start = likelihood.point(independent.parameters());
    }
    Newton newton = new Newton(likelihood, problem.search(), TASK, run.part(0.6, 1));
    return new Maximum(newton.maximise(start), problem.search());
  }

  /** Where exact moments are dear, gets so near by cheaper means that they are needed just once. */
  private double[] prepare(Optimum guess, Run run) {
    int[] free = problem.search().free();
    PooledParts.Seconds seconds = parts.seconds(guess.parameters());
    double byDifferences = 3 * FiniteDifferences.valuesPerPoint(free.length) * seconds.value();
    double bySecant = Math.min(6 + free.length, 25) * seconds.slope();
    if (seconds.point() < QUICK_SECONDS
        || Math.min(byDifferences, bySecant) > 3 * seconds.point()) {
      return guess.parameters();
    }
    boolean differences = byDifferences < bySecant;
    double[][] information = guess.last().information();
    Objective rough =
        differences
            ? FiniteDifferences.of(likelihood, free, information)
            : new BfgsObjective(likelihood, information);
    Point start = rough.point(guess.parameters());
    if (!(start.value() >= independent.value())) {
      start = rough.point(independent.parameters());
    }
    Newton newton = new Newton(rough, problem.search(), "Approaching the maximum", run);
    return differences ? newton.prepare(start, 2, 20) : newton.prepare(start, 1, 80);
  }

  /** A site that one huge value settles adds nothing to the information but rounding errors. */
  private void requirePrecision(Maximum maximum) {
    for (int k : problem.search().free()) {
      double largest = problem.search().largestWeights()[k];
      double information = maximum.optimum().last().information()[k][k];
      if (largest > 1e6
          && (!maximum.optimum().exists() || largest * largest > 1e12 * information)) {
        throw new Refusal(
            String.format(
                Locale.ROOT,
                "A value of %s lies %.0e times as far from the rest as is typical, which leaves the exact likelihood too few digits. Check for a code for missing, take logarithms, or use the estimator pseudo-likelihood.",
                problem.name(k),
                largest));
      }
    }
  }
}
