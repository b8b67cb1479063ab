package org.gibbsblocks.core.estimate;

/** A log-likelihood, or what stands in for one. */
public interface Objective {
  /** The value with its gradient and the negated Hessian, or an estimate of that. */
  record Point(
      double[] at, double value, double[] gradient, double[][] information, Accuracy accuracy) {
    /** One whose value is exact. */
    public Point(double[] at, double value, double[] gradient, double[][] information) {
      this(at, value, gradient, information, Accuracy.EXACT);
    }
  }

  Point point(double[] parameters);

  double value(double[] parameters);
}
