package org.gibbsblocks.core.ising.fit.hidden;

import java.util.Optional;
import java.util.OptionalDouble;
import org.gibbsblocks.core.ising.fit.hidden.HiddenLikelihood.Evaluation;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;

/**
 * The observed information, from differences of gradients. The whole matrix is only sketched. A
 * variance then comes from conjugate gradients on the real likelihood with the sketch as their
 * preconditioner (Hestenes and Stiefel 1952): mostly one pass, where the matrix takes one a
 * parameter.
 */
final class HiddenInformation {
  private static final double LONGEST_STEP = 0.05;
  private static final int MOST_PASSES = 25;

  private final HiddenLikelihood likelihood;
  private final Optional<Cholesky> sketch;

  HiddenInformation(HiddenLikelihood likelihood, double[] near, Run run) {
    this.likelihood = likelihood;
    Evaluation centre = likelihood.at(near, Effort.SKETCH);
    int size = near.length;
    double[][] matrix = new double[size][size];
    for (int k = 0; k < size; k++) {
      run.progress((double) k / size, "Measuring the curvature");
      double[] unit = new double[size];
      unit[k] = 1;
      double[] column = times(centre, unit, centre.information()[k][k], Effort.SKETCH);
      for (int j = 0; j < size; j++) {
        matrix[j][k] += column[j] / 2;
        matrix[k][j] += column[j] / 2;
      }
    }
    Optional<Cholesky> found = Optional.empty();
    for (double share = 0.001; share < 20 && found.isEmpty(); share *= 10) {
      for (int k = 0; k < size; k++) {
        ArrayAlgebra.add(matrix[k], centre.information()[k], share);
      }
      found = Optional.of(new Cholesky(matrix, run)).filter(Cholesky::isDefinite);
    }
    sketch = found;
  }

  /** Made positive definite; empty where it is far from that. */
  Optional<Cholesky> sketch() {
    return sketch;
  }

  /**
   * Of a combination of the parameters at a rough maximum; empty where that is not a strict one.
   */
  OptionalDouble standardError(Evaluation maximum, double[] combination) {
    if (sketch.isEmpty()) {
      return OptionalDouble.empty();
    }
    double enough = likelihood.isExact(Effort.ROUGH) ? 1e-6 : 0.02;
    double[] residual = combination.clone();
    double[] direction = sketch.get().solve(residual);
    double left = ArrayAlgebra.dot(residual, direction);
    double variance = 0;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      double[] bent = times(maximum, direction, left, Effort.ROUGH);
      double length = left / ArrayAlgebra.dot(direction, bent);
      if (!(length > 0 && Double.isFinite(length))) {
        break;
      }
      variance += length * left;
      ArrayAlgebra.add(residual, bent, -length);
      double[] next = sketch.get().solve(residual);
      double stillLeft = ArrayAlgebra.dot(residual, next);
      if (stillLeft < enough * variance) {
        return OptionalDouble.of(Math.sqrt(variance + stillLeft));
      }
      direction = ArrayAlgebra.along(next, direction, stillLeft / left);
      left = stillLeft;
    }
    return OptionalDouble.empty();
  }

  /** The information times a direction, along which it is about {@code bend}. */
  private double[] times(Evaluation centre, double[] direction, double bend, Effort effort) {
    double standardErrors = likelihood.isExact(effort) ? 1e-5 : 0.4;
    double step =
        Math.min(standardErrors / Math.sqrt(bend), LONGEST_STEP / ArrayAlgebra.largest(direction));
    double[] moved =
        likelihood.at(ArrayAlgebra.along(centre.at(), direction, step), effort).gradient();
    double[] product = new double[direction.length];
    ArrayAlgebra.add(product, ArrayAlgebra.along(centre.gradient(), moved, -1), 1 / step);
    return product;
  }
}
