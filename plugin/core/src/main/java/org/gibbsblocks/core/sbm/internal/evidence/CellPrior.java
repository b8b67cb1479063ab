package org.gibbsblocks.core.sbm.internal.evidence;

import java.util.Arrays;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.sbm.law.ConjugateFamily;

/**
 * The prior that some cells share for the mean of one factor, as {@code trials} with a {@code
 * total}. Its mean and its shape are learned from those cells. The shape counts the trials in the
 * family's unit: a small one lets cells differ by orders of magnitude, a large one ties them.
 *
 * @param logEvidence the log-probability of the cells, with Laplace's approximation to the integral
 *     over the prior's mean
 */
public record CellPrior(double trials, double total, double logEvidence) {
  /** The shapes that are tried are powers of 4 up to this one, all equally probable. */
  private static final int MOST_POWER = 9;

  /** The variance of the prior's mean, on a scale such as the logarithm of a rate. */
  private static final double MEAN_VARIANCE = 9;

  private static final int ROUNDS = 3;
  private static final double NEGLIGIBLE = 50;

  /**
   * What the cells say of their prior.
   *
   * @param best the prior of the most probable shape
   * @param loose one that still leaves room for a cell unlike the others
   * @param logEvidence with the shape integrated out too
   */
  public record Learned(CellPrior best, CellPrior loose, double logEvidence) {}

  /**
   * From the trials and totals of the cells; without any, the prior is about {@code usualMean}.
   *
   * @param leastPower that of the smallest shape, at most 0
   */
  public static Learned learn(
      ConjugateFamily family, double[] trials, double[] totals, double usualMean, int leastPower) {
    if (trials.length == 0) {
      double unit = family.unit(usualMean);
      CellPrior vague = new CellPrior(unit, unit * usualMean, 0);
      return new Learned(vague, vague, 0);
    }
    CellPrior[] grid = new CellPrior[MOST_POWER - leastPower + 1];
    double[] values = new double[grid.length];
    Arrays.fill(values, Double.NEGATIVE_INFINITY);
    double top = Double.NEGATIVE_INFINITY;
    // From the powers 0 and 1 outwards, as far as the shapes have any weight.
    for (int step = -1; step <= 1; step += 2) {
      for (int i = Math.max(0, step) - leastPower; i >= 0 && i < grid.length; i += step) {
        grid[i] = withShape(family, trials, totals, i + leastPower);
        values[i] = grid[i].logEvidence;
        top = Math.max(top, values[i]);
        if (values[i] < top - NEGLIGIBLE) {
          break;
        }
      }
    }
    int peak = 0;
    for (int i = 1; i < values.length; i++) {
      peak = values[i] > values[peak] ? i : peak;
    }
    CellPrior best = grid[peak];
    double sum = LogSpace.sum(values);
    if (peak > 0 && peak < grid.length - 1) {
      // Many cells have a peak that is narrower than the grid.
      double curvature = 2 * values[peak] - values[peak - 1] - values[peak + 1];
      if (curvature > 2 * Math.PI) {
        double offset = (values[peak + 1] - values[peak - 1]) / (2 * curvature);
        CellPrior between = withShape(family, trials, totals, peak + leastPower + offset);
        best = between.logEvidence > best.logEvidence ? between : best;
        sum = best.logEvidence + 0.5 * Math.log(2 * Math.PI / curvature);
      }
    }
    int loosest = (trials.length < 16 ? 0 : 1) - leastPower;
    CellPrior loose = trials.length == 1 || peak >= loosest ? grid[loosest] : best;
    return new Learned(best, loose, sum - Math.log(grid.length));
  }

  /** What a vague prior of the mean takes from the log evidence. */
  public static double costOfMean(double information) {
    return 0.5 * Math.log1p(MEAN_VARIANCE * information);
  }

  /** The mean weighs each cell by what it tells of it. */
  public static CellPrior withShape(
      ConjugateFamily family, double[] trials, double[] totals, double power) {
    double shape = Math.pow(4, power);
    double mean = family.centre(Arrays.stream(trials).sum(), Arrays.stream(totals).sum());
    double information = 0;
    for (int round = 0; round < ROUNDS; round++) {
      double strength = shape * family.unit(mean);
      double weights = 0;
      double allTrials = 0;
      double allTotals = 0;
      for (int cell = 0; cell < trials.length; cell++) {
        double weight = strength / (strength + trials[cell]);
        weights += weight;
        allTrials += weight * trials[cell];
        allTotals += weight * totals[cell];
      }
      information = allTrials / family.unit(mean);
      double scale = trials.length / weights;
      mean = family.centre(scale * allTrials, scale * allTotals);
    }
    double strength = shape * family.unit(mean);
    double sum = -costOfMean(information);
    for (int cell = 0; cell < trials.length; cell++) {
      sum += family.logPredictive(strength, strength * mean, trials[cell], totals[cell]);
    }
    return new CellPrior(strength, strength * mean, sum);
  }
}
