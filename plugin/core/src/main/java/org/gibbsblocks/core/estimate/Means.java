package org.gibbsblocks.core.estimate;

/** Log Z and its gradient, which is the mean of a family's statistics. */
public record Means(double logZ, double[] mean, Accuracy accuracy) {
  /** Exact ones. */
  public Means(double logZ, double[] mean) {
    this(logZ, mean, Accuracy.EXACT);
  }
}
