package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import org.gibbsblocks.core.run.Run;

/**
 * The factor of a symmetric matrix, as far as its rows are positive definite. Unlike the library's
 * it can be cancelled, judges each pivot by its own diagonal, and says why it stopped.
 */
final class Cholesky {
  private static final double SMALLEST_PIVOT = 1e-11;

  private final double[][] lower;
  private int rank;

  Cholesky(double[][] matrix, Run run) {
    lower = new double[matrix.length][];
    for (; rank < matrix.length; rank++) {
      run.checkCancelled();
      double[] row = forward(matrix[rank], rank);
      double pivot = matrix[rank][rank] - Matrices.dot(row, row);
      lower[rank] = Arrays.copyOf(row, rank + 1);
      if (!(pivot > SMALLEST_PIVOT * Math.abs(matrix[rank][rank]))) {
        return;
      }
      lower[rank][rank] = Math.sqrt(pivot);
    }
  }

  boolean isDefinite() {
    return rank == lower.length;
  }

  /** For a matrix that is not definite, a direction whose quadratic form is 0 or negative. */
  double[] degenerateDirection() {
    double[] direction = Arrays.copyOf(backward(Arrays.copyOf(lower[rank], rank)), lower.length);
    direction[rank] = -1;
    return direction;
  }

  double[] solve(double[] vector) {
    return backward(forward(vector, lower.length));
  }

  double[][] inverse(Run run) {
    double[][] inverse = new double[lower.length][];
    run.parallel(
        lower.length,
        row -> inverse[row] = solve(Matrices.spread(new double[] {1}, new int[] {row}, rank)));
    return inverse;
  }

  private double[] forward(double[] vector, int size) {
    double[] solved = new double[size];
    for (int row = 0; row < size; row++) {
      double[] factors = lower[row];
      double rest = vector[row];
      for (int column = 0; column < row; column++) {
        rest -= factors[column] * solved[column];
      }
      solved[row] = rest / factors[row];
    }
    return solved;
  }

  private double[] backward(double[] vector) {
    for (int row = vector.length - 1; row >= 0; row--) {
      double[] factors = lower[row];
      double solved = vector[row] / factors[row];
      vector[row] = solved;
      for (int column = 0; column < row; column++) {
        vector[column] -= factors[column] * solved;
      }
    }
    return vector;
  }
}
