package org.gibbsblocks.core.estimate;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.estimate.Objective.Point;
import org.gibbsblocks.core.run.Run;

/**
 * Chooses the lasso's weight by the extended BIC (Chen and Chen 2008), along a path of warm starts.
 * Each weight costs a few of {@link Newton}'s steps.
 */
public final class LassoPath {
  /** Of each weight to the one before. */
  public static final double RATIO = 0.85;

  /** The weight at which a shift is this many standard errors ends the path. */
  public static final double SLIGHTEST_SHIFT = 0.05;

  /** So many weights in turn that are far worse than the best end it too. */
  public static final int PATIENCE = 5;

  private static final double FAR_WORSE = 20;

  /** A maximum with the space in which it was found, whose penalty may have been chosen. */
  public record Maximum(Optimum optimum, SearchSpace search) {}

  private record Choice(double weight, Point near) {}

  private LassoPath() {}

  /** What each of the {@code candidates} adds to the criterion if it is kept. */
  public static double price(double sampleSize, int candidates, double gamma) {
    return Math.log(sampleSize) + 2 * gamma * Math.log(candidates);
  }

  public static boolean isFarWorse(double criterion, double least, double price) {
    return criterion > least + FAR_WORSE + 2 * price;
  }

  /**
   * The maximum at the weight with the lowest criterion.
   *
   * @param search with a lasso of any weight
   * @param start the maximum with every penalised parameter 0
   * @param sampleSize the n of the criterion
   * @param gamma how much the number of candidates adds to the price of each
   * @param repeats how often the objective counts the evidence for a parameter
   */
  public static Maximum byEbic(
      Objective objective,
      SearchSpace search,
      double[] start,
      double sampleSize,
      double gamma,
      IntToDoubleFunction repeats,
      Run run) {
    if (!search.penalty().isLasso() || search.penalised().length == 0 || !(sampleSize >= 1)) {
      throw new IllegalArgumentException("a path needs a lasso, a penalised parameter and data");
    }
    Choice choice =
        choose(
            objective,
            search,
            objective.point(start),
            price(sampleSize, search.penalised().length, gamma),
            repeats,
            run.part(0, 0.9));
    SearchSpace chosen = search.with(Penalty.LASSO, choice.weight());
    Newton newton =
        new Newton(objective, chosen, "Fitting with the chosen weight", run.part(0.9, 1));
    return new Maximum(newton.maximise(choice.near()), chosen);
  }

  private static Choice choose(
      Objective objective,
      SearchSpace search,
      Point start,
      double price,
      IntToDoubleFunction repeats,
      Run run) {
    double[] scales = search.penalty().scales();
    int[] penalised = search.penalised();
    double heaviest = 0;
    double lightest = Double.POSITIVE_INFINITY;
    for (int k : penalised) {
      heaviest = Math.max(heaviest, Math.abs(start.gradient()[k]) / scales[k]);
      double spread = Math.sqrt(Math.max(1, start.information()[k][k] / (scales[k] * scales[k])));
      lightest = Math.min(lightest, SLIGHTEST_SHIFT * spread);
    }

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
      worse = isFarWorse(criterion, least, price) ? worse + 1 : 0;
      if (criterion < least) {
        least = criterion;
        best = new Choice(weight, point);
      }
    }
    return best;
  }
}
