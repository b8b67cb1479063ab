package org.gibbsblocks.core.ising.stability;

import java.util.List;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.items.ItemTerms;
import org.gibbsblocks.core.ising.fit.likelihood.LikelihoodParts;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;

/**
 * A rough time for one refit of a questionnaire on one core, from the size of the problem alone.
 * The factors are from timed refits of 5 to 57 items.
 */
public final class RefitTime {
  private static final int NEWTON_STEPS = 10;
  private static final double PLANNING_SECONDS = 0.01;

  private RefitTime() {}

  public static double seconds(Observations data, IsingFitOptions options) {
    Cohort cohort = data.cohorts().get(0);
    List<CountedSample> patterns = CountedSample.distinct(cohort);
    double items = cohort.family().graph().sites();
    double states = cohort.family().spins().states();
    double parameters = data.parameters().size();
    double regressions = 15e-9 * patterns.size() * items * (items + 15 * (states - 1));
    Estimator estimator = options.estimator();
    boolean byRegressions =
        estimator == Estimator.PSEUDO_LIKELIHOOD || estimator == Estimator.NODEWISE;
    if (byRegressions && ItemTerms.of(data).isPresent()) {
      return regressions * (options.choosesWeight() ? 2 : 1);
    }
    long incomplete =
        patterns.stream().filter(one -> !CountedSample.isComplete(one.states())).count();
    double seconds =
        PLANNING_SECONDS + 4e-9 * Math.pow(parameters, 3) + 1e-4 * incomplete * states * states;
    if (estimator.sumsLikelihood()) {
      Cost step =
          new LikelihoodParts(cohort, options.precision())
              .whole(cohort.samples().get(0))
              .planMoments()
              .cost();
      seconds += regressions + NEWTON_STEPS * Math.min(step.seconds(), Cost.LONGEST_SECONDS);
    } else if (estimator == Estimator.MONTE_CARLO) {
      seconds += 1e-8 * options.draws() * parameters * (parameters + 1000);
    } else {
      seconds += regressions * items;
    }
    return seconds * (options.choosesWeight() ? 5 : 1);
  }
}
