package org.gibbsblocks.core.ising.compressed.front;

/**
 * Products of small row-major matrices, c (m x n) from m x k and k x n. Their loops are too short
 * to vectorise, so eight sums are kept in registers instead.
 */
final class SmallProducts {
  private SmallProducts() {}

  /** c = a b. */
  static void times(double[] a, double[] b, double[] c, int m, int k, int n) {
    multiply(a, k, 1, b, n, 1, c, m, k, n);
  }

  /** c = a' b. */
  static void transposedTimes(double[] a, double[] b, double[] c, int m, int k, int n) {
    multiply(a, 1, m, b, n, 1, c, m, k, n);
  }

  /** c = a b'. */
  static void timesTransposed(double[] a, double[] b, double[] c, int m, int k, int n) {
    multiply(a, k, 1, b, 1, k, c, m, k, n);
  }

  /** The array if it is long enough, else a new one. */
  static double[] atLeast(double[] scratch, int length) {
    return scratch.length >= length ? scratch : new double[length];
  }

  /** Divides by the largest magnitude, and gives its log. */
  static double rescale(double[] values, int length) {
    double largest = Double.MIN_NORMAL;
    for (int k = 0; k < length; k++) {
      double size = Math.abs(values[k]);
      if (size > largest) {
        largest = size;
      }
    }
    double factor = 1 / largest;
    for (int k = 0; k < length; k++) {
      values[k] *= factor;
    }
    return Math.log(largest);
  }

  /** A block that overhangs the matrix repeats its last row or column. */
  private static void multiply(
      double[] a,
      int aRow,
      int aStep,
      double[] b,
      int bStep,
      int bColumn,
      double[] c,
      int m,
      int k,
      int n) {
    for (int i0 = 0; i0 < m; i0 += 2) {
      int i1 = Math.min(i0 + 1, m - 1);
      int below = (i1 - i0) * aRow;
      for (int j0 = 0; j0 < n; j0 += 4) {
        int j1 = Math.min(j0 + 1, n - 1);
        int j2 = Math.min(j0 + 2, n - 1);
        int j3 = Math.min(j0 + 3, n - 1);
        int second = (j1 - j0) * bColumn;
        int third = (j2 - j0) * bColumn;
        int fourth = (j3 - j0) * bColumn;
        double c00 = 0, c01 = 0, c02 = 0, c03 = 0, c10 = 0, c11 = 0, c12 = 0, c13 = 0;
        for (int p = i0 * aRow, r = j0 * bColumn, end = p + k * aStep;
            p < end;
            p += aStep, r += bStep) {
          double a0 = a[p], a1 = a[p + below];
          double b0 = b[r], b1 = b[r + second], b2 = b[r + third], b3 = b[r + fourth];
          c00 += a0 * b0;
          c01 += a0 * b1;
          c02 += a0 * b2;
          c03 += a0 * b3;
          c10 += a1 * b0;
          c11 += a1 * b1;
          c12 += a1 * b2;
          c13 += a1 * b3;
        }
        c[i0 * n + j0] = c00;
        c[i0 * n + j1] = c01;
        c[i0 * n + j2] = c02;
        c[i0 * n + j3] = c03;
        c[i1 * n + j0] = c10;
        c[i1 * n + j1] = c11;
        c[i1 * n + j2] = c12;
        c[i1 * n + j3] = c13;
      }
    }
  }
}
