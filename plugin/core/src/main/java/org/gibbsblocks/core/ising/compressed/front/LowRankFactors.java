package org.gibbsblocks.core.ising.compressed.front;

import java.util.Arrays;

/**
 * Cuts a matrix to Q R, with orthonormal columns in Q, by Gram-Schmidt with pivoting (Businger and
 * Golub 1965). Each column is one step of the power method from the largest remaining row, which
 * brings it close to a singular vector. Rank k of an m x n matrix costs 4 k m n multiplications,
 * and what is discarded is known exactly.
 */
public final class LowRankFactors {
  /** Less than this share of the squared norm is rounding. */
  public static final double ROUNDING = 1e-30;

  /** The columns of Q, one after the other. */
  double[] basis = {};

  /** R by rows, divided by the matrix's norm. */
  double[] coefficients = {};

  int rank;
  double logNorm;

  /** The share of the squared norm that was left out. */
  double discarded;

  private double[] norms = {};
  private double[] column = {};
  private double[] row = {};

  /** The entries that {@link #factor} needs in its array, as it takes four rows at a time. */
  static int room(int rows, int columns) {
    return (rows + 3) / 4 * 4 * columns;
  }

  /** Overwrites the matrix, which is stored by rows, with what is discarded. */
  void factor(double[] matrix, int rows, int columns, Truncation truncation) {
    int most = Math.min(truncation.rank(), Math.min(rows, columns));
    Arrays.fill(matrix, rows * columns, room(rows, columns), 0);
    basis = SmallProducts.atLeast(basis, most * rows);
    coefficients = SmallProducts.atLeast(coefficients, most * columns);
    norms = SmallProducts.atLeast(norms, rows + 3);
    column = SmallProducts.atLeast(column, rows + 3);
    row = SmallProducts.atLeast(row, columns);
    Arrays.fill(column, 0, rows + 3, 0);
    Arrays.fill(row, 0, columns, 0);
    double total = deflate(matrix, rows, columns);
    double enough = total * Math.max(ROUNDING, truncation.weight());
    double scale = 1 / Math.sqrt(total);
    double rest;
    rank = 0;
    do {
      findDirection(matrix, rows, columns);
      System.arraycopy(column, 0, basis, rank * rows, rows);
      for (int j = 0; j < columns; j++) {
        coefficients[rank * columns + j] = scale * row[j];
      }
      rest = deflate(matrix, rows, columns);
    } while (++rank < most && rest > enough);
    logNorm = Math.log(total) / 2;
    discarded = rest / total;
  }

  /** Sets the next column of Q, and its row of R. */
  private void findDirection(double[] matrix, int rows, int columns) {
    int pivot = 0;
    for (int i = 1; i < rows; i++) {
      if (norms[i] > norms[pivot]) {
        pivot = i;
      }
    }
    double[] sums = row;
    Arrays.fill(sums, 0, columns, 0);
    double unit = 1 / norms[pivot];
    double squares = 0;
    for (int i = 0, p = pivot * columns; i < rows; i += 4) {
      int r0 = i * columns, r1 = r0 + columns, r2 = r1 + columns, r3 = r2 + columns;
      double q0 = 0, q1 = 0, q2 = 0, q3 = 0;
      for (int j = 0; j < columns; j++) {
        double x = matrix[p + j];
        q0 += x * matrix[r0 + j];
        q1 += x * matrix[r1 + j];
        q2 += x * matrix[r2 + j];
        q3 += x * matrix[r3 + j];
      }
      column[i] = q0 *= unit;
      column[i + 1] = q1 *= unit;
      column[i + 2] = q2 *= unit;
      column[i + 3] = q3 *= unit;
      squares += q0 * q0 + q1 * q1 + q2 * q2 + q3 * q3;
      for (int j = 0; j < columns; j++) {
        sums[j] +=
            (q0 * matrix[r0 + j] + q1 * matrix[r1 + j])
                + (q2 * matrix[r2 + j] + q3 * matrix[r3 + j]);
      }
    }
    double scale = 1 / Math.sqrt(squares);
    for (int i = 0; i < rows; i++) {
      column[i] *= scale;
    }
    for (int j = 0; j < columns; j++) {
      sums[j] *= scale;
    }
  }

  /** Subtracts the column times the row, and gives the squared norm that is left. */
  private double deflate(double[] matrix, int rows, int columns) {
    double[] taken = row;
    double rest = 0;
    for (int i = 0; i < rows; i += 4) {
      int r0 = i * columns, r1 = r0 + columns, r2 = r1 + columns, r3 = r2 + columns;
      double q0 = column[i], q1 = column[i + 1], q2 = column[i + 2], q3 = column[i + 3];
      double n0 = 0, n1 = 0, n2 = 0, n3 = 0;
      for (int j = 0; j < columns; j++) {
        double x = taken[j];
        double x0 = matrix[r0 + j] - q0 * x;
        double x1 = matrix[r1 + j] - q1 * x;
        double x2 = matrix[r2 + j] - q2 * x;
        double x3 = matrix[r3 + j] - q3 * x;
        matrix[r0 + j] = x0;
        matrix[r1 + j] = x1;
        matrix[r2 + j] = x2;
        matrix[r3 + j] = x3;
        n0 += x0 * x0;
        n1 += x1 * x1;
        n2 += x2 * x2;
        n3 += x3 * x3;
      }
      norms[i] = n0;
      norms[i + 1] = n1;
      norms[i + 2] = n2;
      norms[i + 3] = n3;
      rest += n0 + n1 + n2 + n3;
    }
    return rest;
  }
}
