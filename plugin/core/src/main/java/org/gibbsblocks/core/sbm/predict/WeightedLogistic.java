package org.gibbsblocks.core.sbm.predict;

import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;

/**
 * A logistic regression with weighted rows and independent normal priors, by Newton's method. The
 * priors keep it finite where edges and their absence can be told apart without error.
 */
final class WeightedLogistic {
  private static final int MOST_STEPS = 50;
  private static final double SETTLED = 1e-6;

  private final int width;
  private final double[] terms;

  /** Negative for a pair without an edge. */
  private final double[] weights;

  private int rows;

  private record Point(double[] at, double value, double[] gradient, double[][] information) {}

  WeightedLogistic(int width, int capacity) {
    this.width = width;
    terms = new double[width * capacity];
    weights = new double[capacity];
  }

  void add(double[] row, boolean outcome, double weight) {
    System.arraycopy(row, 0, terms, rows * width, width);
    weights[rows++] = outcome ? weight : -weight;
  }

  /** The posterior mode, for priors with these means and standard deviations. */
  double[] fit(double[] means, double[] deviations, Run run) {
    Point point = at(means, means, deviations);
    for (int count = 0; count < MOST_STEPS; count++) {
      double[] step = new Cholesky(point.information(), run).solve(point.gradient());
      double gain = ArrayAlgebra.dot(step, point.gradient());
      Point next = point;
      for (double length = 1;
          !(next.value() > point.value()) && length * gain > SETTLED;
          length /= 2) {
        run.checkCancelled();
        next = at(ArrayAlgebra.along(point.at(), step, length), means, deviations);
      }
      if (!(next.value() > point.value())) {
        break;
      }
      point = next;
    }
    return point.at();
  }

  private Point at(double[] coefficients, double[] means, double[] deviations) {
    double value = 0;
    double[] gradient = new double[width];
    double[][] information = new double[width][width];
    for (int k = 0; k < width; k++) {
      information[k][k] = 1 / (deviations[k] * deviations[k]);
      gradient[k] = (means[k] - coefficients[k]) * information[k][k];
      value -= gradient[k] * (means[k] - coefficients[k]) / 2;
    }
    for (int row = 0, first = 0; row < rows; row++, first += width) {
      double logit = 0;
      for (int k = 0; k < width; k++) {
        logit += coefficients[k] * terms[first + k];
      }
      double against = weights[row] > 0 ? -logit : logit;
      double odds = Math.exp(-Math.abs(against));
      double miss = (against > 0 ? 1 : odds) / (1 + odds);
      double weight = Math.abs(weights[row]);
      value -= weight * (Math.max(0, against) + Math.log(1 + odds));
      for (int k = 0; k < width; k++) {
        gradient[k] += weights[row] * miss * terms[first + k];
        double scaled = weight * miss * (1 - miss) * terms[first + k];
        for (int l = 0; l <= k; l++) {
          information[k][l] += scaled * terms[first + l];
        }
      }
    }
    return new Point(coefficients, value, gradient, information);
  }
}
