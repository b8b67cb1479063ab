package org.gibbsblocks.core.ising.stability;

import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/** The mean and the central 95% of a figure over resamples; NaN where there are none. */
public record Spread(double mean, double lower, double upper) {
  /** With R's quantiles of type 6, as in bootnet. */
  static Spread of(double[] values) {
    Percentile percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_6);
    percentile.setData(values);
    return new Spread(StatUtils.mean(values), percentile.evaluate(2.5), percentile.evaluate(97.5));
  }
}
