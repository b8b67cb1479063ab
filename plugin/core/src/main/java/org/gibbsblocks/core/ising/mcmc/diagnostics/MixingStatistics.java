package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/**
 * How well chains agree on one quantity, from each chain split in halves (Gelman and others,
 * Bayesian Data Analysis, third edition, sections 11.4 and 11.5).
 *
 * @param rHat the spread of all draws over the spread within a half, at least 1
 * @param correlationTime how many draws are worth one independent draw, at least 1
 */
public record MixingStatistics(double rHat, double correlationTime) {
  static final MixingStatistics PERFECT = new MixingStatistics(1, 1);

  /**
   * The limit for the samples' own short chains. Independent samples reach 1.22 where two of a rare
   * state happen to be neighbours. The manual has the rates of false alarms.
   */
  public static final double MISLED_R_HAT = 1.3;

  /** Chains that sit still in different places have this R-hat, in place of infinity. */
  private static final double LARGEST_R_HAT = 1000;

  /** For chains of one length, at least 4. */
  static MixingStatistics of(List<double[]> chains) {
    int length = chains.get(0).length / 2;
    List<double[]> halves = new ArrayList<>();
    for (double[] chain : chains) {
      halves.add(Arrays.copyOfRange(chain, 0, length));
      halves.add(Arrays.copyOfRange(chain, chain.length - length, chain.length));
    }
    double[] means = halves.stream().mapToDouble(StatUtils::mean).toArray();
    double within = halves.stream().mapToDouble(StatUtils::variance).average().orElseThrow();
    double total = within * (length - 1) / length + StatUtils.variance(means);
    if (Math.sqrt(total) <= rounding(means[0])) {
      return PERFECT;
    }
    return new MixingStatistics(rHat(within / total), correlationTime(halves, total));
  }

  /** The R-hat where this share of the variance lies within chains. */
  static double rHat(double shareWithin) {
    return Math.max(1, Math.min(LARGEST_R_HAT, 1 / Math.sqrt(Math.max(0, shareWithin))));
  }

  /** How far from this value a reading can be by rounding alone. */
  static double rounding(double value) {
    return 1e-12 * (1 + Math.abs(value));
  }

  MixingStatistics worse(MixingStatistics other) {
    return new MixingStatistics(
        Math.max(rHat, other.rHat), Math.max(correlationTime, other.correlationTime));
  }

  /** Sums autocorrelations in pairs, for as long as these are positive and fall (Geyer 1992). */
  private static double correlationTime(List<double[]> chains, double variance) {
    double time = -1;
    double pair = 2;
    for (int lag = 0; lag + 1 < chains.get(0).length; lag += 2) {
      double next = 2 - (variogram(chains, lag) + variogram(chains, lag + 1)) / (2 * variance);
      if (next <= 0) {
        break;
      }
      pair = Math.min(pair, next);
      time += 2 * pair;
    }
    return Math.max(1, time);
  }

  private static double variogram(List<double[]> chains, int lag) {
    double sum = 0;
    for (double[] chain : chains) {
      for (int t = lag; t < chain.length; t++) {
        sum += (chain[t] - chain[t - lag]) * (chain[t] - chain[t - lag]);
      }
    }
    return sum / ((double) chains.size() * (chains.get(0).length - lag));
  }
}
