package org.gibbsblocks.core.chain.learn.hidden;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.learn.AcceleratedEm;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;

/**
 * Intervals of a hidden Markov model's probabilities, from the curvature of its log-likelihood. The
 * expected counts alone would make them too narrow, as the states are not seen. The curvature is
 * the difference of exact gradients, at one pass over the data for each parameter.
 */
final class ObservedInformation {
  private static final double STEP = 1e-5;
  private static final double FEWEST_COUNTS = 1e-2;
  private static final int MOST_PARAMETERS = 500;

  private ObservedInformation() {}

  /**
   * How many trials each probability is worth. NaN for a probability of 0 or 1, and for all where
   * the data do not determine the model.
   */
  static double[] trials(BaumWelch model, double[] at, double[] counts, Run run) {
    int[] laws = model.laws();
    double[] trials = new double[laws[laws.length - 1]];
    Arrays.fill(trials, Double.NaN);
    int[] free = freeParameters(laws, counts);
    if (free.length == 0 || free.length > MOST_PARAMETERS) {
      return trials;
    }
    Cholesky factor = new Cholesky(information(model, at, free, run), run);
    for (int law = 0; law + 1 < laws.length && factor.isDefinite(); law++) {
      for (int i = laws[law]; i < laws[law + 1]; i++) {
        double[] slope = new double[free.length];
        for (int k = 0; k < free.length; k++) {
          boolean same = free[k] >= laws[law] && free[k] < laws[law + 1];
          slope[k] = same ? at[i] * ((free[k] == i ? 1 : 0) - at[free[k]]) : 0;
        }
        double[] solved = factor.solve(slope);
        double variance =
            IntStream.range(0, free.length).mapToDouble(k -> slope[k] * solved[k]).sum();
        if (counts[i] >= FEWEST_COUNTS && variance > 0) {
          trials[i] = at[i] * (1 - at[i]) / variance;
        }
      }
    }
    return trials;
  }

  /** All but each law's largest probability, and those that have vanished. */
  private static int[] freeParameters(int[] laws, double[] counts) {
    IntStream.Builder free = IntStream.builder();
    for (int law = 0; law + 1 < laws.length; law++) {
      int largest =
          IntStream.range(laws[law], laws[law + 1])
              .reduce((a, b) -> counts[b] > counts[a] ? b : a)
              .orElseThrow();
      IntStream.range(laws[law], laws[law + 1])
          .filter(i -> i != largest && counts[i] >= FEWEST_COUNTS)
          .forEach(free);
    }
    IntStream.range(laws[laws.length - 1], counts.length).forEach(free);
    return free.build().toArray();
  }

  private static double[][] information(BaumWelch model, double[] at, int[] free, Run run) {
    double[] here = model.gradient(at);
    int lawsEnd = model.laws()[model.laws().length - 1];
    double[][] information = new double[free.length][free.length];
    for (int k = 0; k < free.length; k++) {
      run.progress((double) k / free.length, "Computing the intervals");
      double[] moved = at.clone();
      moved[free[k]] = free[k] < lawsEnd ? at[free[k]] * Math.exp(STEP) : at[free[k]] + STEP;
      AcceleratedEm.normalise(model.laws(), moved);
      double[] there = model.gradient(moved);
      for (int j = 0; j < free.length; j++) {
        double half = (here[free[j]] - there[free[j]]) / STEP / 2;
        information[k][j] += half;
        information[j][k] += half;
      }
    }
    return information;
  }
}
