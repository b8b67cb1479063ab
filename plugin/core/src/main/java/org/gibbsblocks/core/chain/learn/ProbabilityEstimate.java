package org.gibbsblocks.core.chain.learn;

/** A probability, the count behind it, and its 95% interval, which is NaN where there is none. */
public record ProbabilityEstimate(double value, double count, double lower, double upper) {
  /** The standard normal quantile of such an interval. */
  public static final double Z = 1.959963984540054;

  /** With the score interval of Wilson 1927, for an estimate that is worth so many trials. */
  public static ProbabilityEstimate of(double value, double count, double trials) {
    double centre = trials * value + Z * Z / 2;
    double half = Z * Math.sqrt(trials * value * (1 - value) + Z * Z / 4);
    double total = trials + Z * Z;
    return new ProbabilityEstimate(
        value,
        count,
        Math.min(value, Math.max(0, (centre - half) / total)),
        Math.max(value, Math.min(1, (centre + half) / total)));
  }
}
