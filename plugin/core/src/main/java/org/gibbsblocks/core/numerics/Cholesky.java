package org.gibbsblocks.core.numerics;

import java.util.Arrays;
import org.gibbsblocks.core.run.Run;

/**
 * The factor of a symmetric matrix, as far as its rows are positive definite. Unlike the library's
 * it can be cancelled, judges each pivot by its own diagonal, and says why it stopped. It takes
 * n³/6 multiplications.
 */
public final class Cholesky {
  private static final double SMALLEST_PIVOT = 1e-11;

  private final double[][] lower;
  private int rank;

  /** Stops at the first row that depends on those before it. Reads the lower triangle only. */
  public Cholesky(double[][] matrix, Run run) {
    lower = new double[matrix.length][];
    while (rank < matrix.length && factorRow(matrix, rank, SMALLEST_PIVOT)) {
      run.checkCancelled();
      rank++;
    }
  }

  private Cholesky(double[][] matrix, double smallestPivot) {
    lower = new double[matrix.length][];
    for (int row = 0; row < matrix.length; row++) {
      factorRow(matrix, row, smallestPivot);
    }
  }

  /**
   * The lower factor of a small matrix that may be singular, with rows that end at the diagonal. A
   * column whose pivot is at most this share of its diagonal is 0.
   */
  public static double[][] semidefiniteFactor(double[][] matrix, double smallestPivot) {
    return new Cholesky(matrix, smallestPivot).lower;
  }

  private boolean factorRow(double[][] matrix, int index, double smallestPivot) {
    double[] row = forward(matrix[index], index);
    double pivot = matrix[index][index] - ArrayAlgebra.dot(row, row);
    boolean independent = pivot > smallestPivot * Math.abs(matrix[index][index]);
    lower[index] = Arrays.copyOf(row, index + 1);
    lower[index][index] = independent ? Math.sqrt(pivot) : 0;
    return independent;
  }

  public boolean isDefinite() {
    return rank == lower.length;
  }

  /** For a matrix that is not definite, a direction whose quadratic form is 0 or negative. */
  public double[] degenerateDirection() {
    double[] direction = Arrays.copyOf(backward(Arrays.copyOf(lower[rank], rank)), lower.length);
    direction[rank] = -1;
    return direction;
  }

  public double[] solve(double[] vector) {
    return backward(forward(vector, lower.length));
  }

  public double[][] inverse(Run run) {
    double[][] inverse = new double[lower.length][];
    run.parallel(
        lower.length,
        row -> inverse[row] = solve(ArrayAlgebra.spread(new double[] {1}, new int[] {row}, rank)));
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
      solved[row] = factors[row] == 0 ? 0 : rest / factors[row];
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
