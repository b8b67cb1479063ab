package org.gibbsblocks.core.ising.exact.algebra;

import org.gibbsblocks.core.run.Run;

/**
 * Square matrices in vectorised rows; Commons Math takes several times as long. A product or an
 * inverse costs size³.
 */
public final class SquareMatrices {
  public static final double PRODUCT_SECONDS = 1.5e-10;

  private static final int ROWS_PER_TASK = 32;

  /** The rows of the right factor that a task works through while they are in the cache. */
  private static final int BLOCK = 24;

  private SquareMatrices() {}

  /** Adds {@code factor} times a product to a third matrix. Zeros on the left cost nothing. */
  public static void addProduct(
      double[][] sum, double factor, double[][] left, double[][] right, Run run) {
    int size = sum.length;
    run.parallel(
        (size + ROWS_PER_TASK - 1) / ROWS_PER_TASK,
        task -> {
          for (int from = 0; from < size; from += BLOCK) {
            for (int row = task * ROWS_PER_TASK;
                row < Math.min(size, (task + 1) * ROWS_PER_TASK);
                row++) {
              addRow(sum[row], factor, left[row], right, from, Math.min(size, from + BLOCK) - 1);
            }
          }
        });
  }

  private static void addRow(
      double[] sum, double factor, double[] left, double[][] right, int from, int last) {
    for (int first = from; first <= last; first += 3) {
      int second = Math.min(first + 1, last);
      int third = Math.min(first + 2, last);
      double a = factor * left[first];
      double b = second > first ? factor * left[second] : 0;
      double c = third > second ? factor * left[third] : 0;
      if (a != 0 || b != 0 || c != 0) {
        VectorLoops.combine(sum, 1, right[first], a, right[second], b, right[third], c, sum.length);
      }
    }
  }

  /** Inverts in place, without pivoting, and returns the log of the determinant. */
  public static double invert(double[][] matrix, Run run) {
    double logDeterminant = 0;
    for (int k = 0; k < matrix.length; k++) {
      run.checkCancelled();
      double[] pivotRow = matrix[k];
      double pivot = pivotRow[k];
      logDeterminant += Math.log(pivot);
      pivotRow[k] = 1;
      for (int column = 0; column < matrix.length; column++) {
        pivotRow[column] /= pivot;
      }
      for (int row = 0; row < matrix.length; row++) {
        double factor = matrix[row][k];
        if (row != k && factor != 0) {
          matrix[row][k] = 0;
          VectorLoops.combine(
              matrix[row], 1, pivotRow, -factor, pivotRow, 0, pivotRow, 0, matrix.length);
        }
      }
    }
    return logDeterminant;
  }

  public static double[][] transposed(double[][] matrix) {
    double[][] transposed = new double[matrix.length][matrix.length];
    for (int row = 0; row < matrix.length; row++) {
      for (int column = 0; column < matrix.length; column++) {
        transposed[column][row] = matrix[row][column];
      }
    }
    return transposed;
  }

  /** Sets small entries to 0, so that products skip them and never meet subnormal numbers. */
  public static double[][] flushed(double[][] matrix, double smallest) {
    for (double[] row : matrix) {
      for (int column = 0; column < row.length; column++) {
        row[column] = Math.abs(row[column]) < smallest ? 0 : row[column];
      }
    }
    return matrix;
  }
}
