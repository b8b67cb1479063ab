package org.gibbsblocks.core.numerics;

import org.gibbsblocks.core.run.Run;

/**
 * Adds multiples of rows to a vector, three in one pass over it. The result is that of {@link
 * ArrayAlgebra#add} row by row, to the last bit. One thread reuses it.
 */
public final class RowSum {
  private double[] sum = {};
  private double[] first = {};
  private double[] second = {};
  private double firstFactor;
  private double secondFactor;
  private int waiting;

  /** The product of two matrices, neither of which is empty. */
  public static double[][] product(double[][] left, double[][] right, Run run) {
    double[][] product = new double[left.length][right[0].length];
    run.parallel(
        left.length,
        row -> {
          RowSum sum = new RowSum().onto(product[row]);
          for (int k = 0; k < right.length; k++) {
            sum.add(right[k], left[row][k]);
          }
          sum.finish();
        });
    return product;
  }

  /** Starts on a vector, which is complete only after {@link #finish}. */
  public RowSum onto(double[] vector) {
    sum = vector;
    return this;
  }

  public void add(double[] row, double factor) {
    if (factor == 0) {
      return;
    }
    if (waiting == 0) {
      first = row;
      firstFactor = factor;
      waiting = 1;
    } else if (waiting == 1) {
      second = row;
      secondFactor = factor;
      waiting = 2;
    } else {
      addThree(sum, first, firstFactor, second, secondFactor, row, factor);
      waiting = 0;
    }
  }

  public void finish() {
    if (waiting > 0) {
      addThree(
          sum,
          first,
          firstFactor,
          waiting > 1 ? second : first,
          waiting > 1 ? secondFactor : 0,
          first,
          0);
    }
    waiting = 0;
  }

  private static void addThree(
      double[] sum, double[] x, double a, double[] y, double b, double[] z, double c) {
    for (int k = 0; k < sum.length; k++) {
      sum[k] = sum[k] + a * x[k] + b * y[k] + c * z[k];
    }
  }
}
