package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.ising.fit.Objective.Point;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.run.Run;

/** Chooses the lasso's weight by the extended BIC of Chen and Chen, along a path of warm starts. */
final class LassoPath {
  private static final double GAMMA = 0.25;
  private static final double RATIO = 0.85;

  /** The weight at which a shift is this many standard errors ends the path. */
  private static final double SLIGHTEST_SHIFT = 0.05;

  /** So many weights in turn that are far worse than the best end it too. */
  private static final int PATIENCE = 5;

  private static final double FAR_WORSE = 20;

  record Choice(double weight, Point near) {}

  private LassoPath() {}

  /**
   * @param start at the maximum with every penalised parameter 0
   * @param repeats how often the objective counts the evidence for a parameter
   */
  static Choice choose(
      Problem problem, Objective objective, Point start, IntToDoubleFunction repeats, Run run) {
    Search search = problem.search();
    double[] scales = search.shrinkage().scales();
    int[] penalised = search.only(search.shrinkage()::touches).free();
    double heaviest = 0;
    double lightest = Double.POSITIVE_INFINITY;
    for (int k : penalised) {
      heaviest = Math.max(heaviest, Math.abs(start.gradient()[k]) / scales[k]);
      double spread = Math.sqrt(Math.max(1, start.information()[k][k] / (scales[k] * scales[k])));
      lightest = Math.min(lightest, SLIGHTEST_SHIFT * spread);
    }
    double price =
        Math.log(sampleSize(problem, penalised)) + 2 * GAMMA * Math.log(penalised.length);
    Choice best = new Choice(Math.max(heaviest * (1 + 1e-6), SLIGHTEST_SHIFT), start);
    double least = -2 * start.value();
    Point point = start;
    int worse = 0;
    for (double weight = heaviest * RATIO; weight > lightest && worse < PATIENCE; weight *= RATIO) {
      run.progress(
          Math.log(heaviest / weight) / Math.log(heaviest / lightest),
          "Choosing the lasso's weight");
      Optimum optimum =
          new Newton(objective, search.with(Penalty.LASSO, weight), "", run.quiet())
              .approach(point);
      if (!optimum.exists()) {
        break;
      }
      point = optimum.last();
      double kept =
          Arrays.stream(penalised)
              .filter(k -> optimum.parameters()[k] != 0)
              .mapToDouble(repeats)
              .sum();
      double criterion = -2 * optimum.value() + price * kept;
      worse = criterion > least + FAR_WORSE + 2 * price ? worse + 1 : 0;
      if (criterion < least) {
        least = criterion;
        best = new Choice(weight, point);
      }
    }
    return best;
  }

  /** The samples of a questionnaire, and the sites of all samples where they share a term. */
  private static double sampleSize(Problem problem, int[] penalised) {
    double size = 0;
    for (Cohort cohort : problem.data().cohorts()) {
      int widest = 1;
      for (int k : penalised) {
        Term term = cohort.family().terms().get(k);
        widest = Math.max(widest, term.fields().size() + term.edges().size());
      }
      size += cohort.size() * Math.min(widest, cohort.family().graph().sites());
    }
    return size;
  }
}
