package org.gibbsblocks.core.ising.fit;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gibbsblocks.core.ising.fit.Objective.Point;
import org.gibbsblocks.core.run.Run;

/** Maximum likelihood by Newton's method on exact moments. */
record ExactEstimator(Problem problem, Optimum independent, Likelihood likelihood) {
  Solution solve(FitOptions options, Run run) {
    Maximum maximum =
        options.choosesWeight()
            ? Maximum.byEbic(problem, likelihood, independent.parameters(), k -> 1, run)
            : maximise(run);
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
}
