package org.gibbsblocks.core.ising.fit;
import java.util.Locale;
import org.gibbsblocks.core.run.Refusal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gibbsblocks.core.ising.fit.Objective.Point;
import org.gibbsblocks.core.run.Run;

/** Maximum likelihood by Newton's method on exact moments. */
record ExactEstimator(Problem problem, Optimum independent, Likelihood likelihood) {
  Solution solve(Run run) {
    Maximum maximum =
        problem.choosesWeight()
            ? Maximum.byEbic(problem, likelihood, independent.parameters(), k -> 1, run)
            : maximise(run);
    requirePrecision(maximum);
Optimum optimum = new Diagnosis(problem).require(maximum.optimum(), Diagnosis.LIKELIHOOD);
    Shrinkage shrinkage = maximum.search().shrinkage();
    return new Solution(
        optimum.parameters(),
        shrinkage,
        shrinkage.isLasso()
            ? Optional.empty()
            : Optional.of(optimum.inverseInformation(maximum.search(), run)),
        Optional.empty(),
        OptionalDouble.of(optimum.value()),
        Independence.test(problem, independent, optimum),
        "exact",
        List.of());
  }

  private Maximum maximise(Run run) {
    double[] guess = new PseudoEstimator(problem, independent).start(run.part(0, 0.05));
    run.progress(0.05, "Maximising the likelihood");
    Point start = likelihood.point(guess);
    if (!(start.value() >= independent.value())) {
      start = likelihood.point(independent.parameters());
    }
    Newton newton =
        new Newton(likelihood, problem.search(), "Maximising the likelihood", run.part(0.05, 1));
    return new Maximum(newton.maximise(start), problem.search());
  }

  /** A site that one huge value settles adds nothing to the information but rounding errors. */
  private void requirePrecision(Maximum maximum) {
    for (int k : problem.search().free()) {
      double largest = problem.search().largestWeights()[k];
      double information = maximum.optimum().last().information()[k][k];
      if (largest > 1e6 && (!maximum.optimum().exists() || largest * largest > 1e12 * information)) {
        throw new Refusal(String.format(Locale.ROOT,
            "A value of %s lies %.0e times as far from the rest as is typical, which leaves the exact likelihood too few digits. Check for a code for missing, take logarithms, or use the estimator pseudo-likelihood.",
            problem.data().parameters().get(k).name(), largest));
      }
    }
  }
}
