package org.gibbsblocks.core.sbm.internal.vem;

/** The two dense loops of the block sums. */
final class DenseRows {
  private DenseRows() {}

  static void add(double[] sum, double factor, double[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * row[i];
    }
  }

  /** Adds a combination of rows. Most weights are 0 in a sparse network with clear blocks. */
  static void combine(double[] sum, double factor, double[] weights, double[][] rows) {
    for (int row = 0; row < weights.length; row++) {
      if (weights[row] != 0) {
        add(sum, factor * weights[row], rows[row]);
      }
    }
  }
}
