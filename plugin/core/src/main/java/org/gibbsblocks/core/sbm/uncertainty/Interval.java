package org.gibbsblocks.core.sbm.uncertainty;

import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.sbm.law.LinkFunction;

/**
 * An estimate's standard error and 95% interval. The intervals invert the score test (Wilson 1927),
 * so they stay in the parameter's range and have a width where nothing was counted.
 */
public record Interval(double error, double lower, double upper) {
  public static final Interval NONE = new Interval(Double.NaN, Double.NaN, Double.NaN);

  private static final double Z = Estimate.Z_95;

  /** A count under this is none, and its standard error is that of so many. */
  static final double HALF = 0.5;

  private static final double LARGEST_LOG_ERROR = 10;

  static Interval ofShare(double share, double trials) {
    double padded = trials + Z * Z;
    double centre = (trials * share + Z * Z / 2) / padded;
    double reach = Z * Math.sqrt(trials * share * (1 - share) + Z * Z / 4) / padded;
    double rarer = Math.max(Math.min(HALF, HALF / trials), Math.min(share, 1 - share));
    return new Interval(
        Math.min(HALF, Math.sqrt(rarer * (1 - rarer) / trials)),
        trials * share < HALF ? 0 : centre - reach,
        trials * (1 - share) < HALF ? 1 : centre + reach);
  }

  static Interval ofRate(double rate, double exposure) {
    double count = rate * exposure;
    double centre = count + Z * Z / 2;
    double reach = Z * Math.sqrt(count + Z * Z / 4);
    return new Interval(
        Math.sqrt(Math.max(HALF, count)) / exposure,
        count < HALF ? 0 : (centre - reach) / exposure,
        (centre + reach) / exposure);
  }

  /** Wald's interval on a link's scale. A cell that is empty or full has none there. */
  static Interval onScale(LinkFunction link, double mean, double error) {
    if (!(error < (link == LinkFunction.IDENTITY ? Double.POSITIVE_INFINITY : LARGEST_LOG_ERROR))) {
      return NONE;
    }
    double slope =
        switch (link) {
          case LOGIT -> mean * (1 - mean);
          case LOG -> mean;
          case IDENTITY -> 1;
        };
    return new Interval(
        slope * error,
        link.mean(link.apply(mean) - Z * error),
        link.mean(link.apply(mean) + Z * error));
  }

  Interval plus(double shift) {
    return new Interval(error, lower + shift, upper + shift);
  }

  /** The same for an estimate that is expected to be too large by a factor; it stays inside. */
  Interval deflated(double factor, double estimate) {
    return new Interval(
        error, Math.min(estimate, lower / factor), Math.max(estimate, upper / factor));
  }
}
