package org.gibbsblocks.core.estimate;

/** Log Z with the mean and covariance of a family's statistics: its gradient and Hessian. */
public record Moments(double logZ, double[] mean, double[][] covariance, Accuracy accuracy) {
  /** Exact ones. */
  public Moments(double logZ, double[] mean, double[][] covariance) {
    this(logZ, mean, covariance, Accuracy.EXACT);
  }
}
