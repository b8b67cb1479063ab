package org.gibbsblocks.core.ising.exact.fermion;

import java.util.Arrays;
import org.gibbsblocks.core.ising.exact.algebra.SquareMatrices;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.ising.exact.algebra.VectorLoops;
import org.gibbsblocks.core.run.Run;

/**
 * A square matrix of {@link TaylorSeries} whose values are near 1 or below, as a matrix for each
 * plane.
 */
record MatrixSeries(TaylorSeries series, double[][][] planes) {
  private static final double NEGLIGIBLE = 1e-30;

  static MatrixSeries zero(TaylorSeries series, int size) {
    return new MatrixSeries(series, new double[series.planes()][size][size]);
  }

  int size() {
    return planes[0].length;
  }

  /** Adds a multiple of a series to one entry. */
  void add(int row, int column, double factor, double[] coefficients) {
    for (int plane = 0; plane < planes.length; plane++) {
      planes[plane][row][column] += factor * coefficients[plane];
    }
  }

  MatrixSeries plus(double factor, MatrixSeries other) {
    MatrixSeries sum = zero(series, size());
    for (int plane = 0; plane < planes.length; plane++) {
      for (int row = 0; row < size(); row++) {
        double[] mine = planes[plane][row];
        VectorLoops.combine(
            sum.planes[plane][row], 0, mine, 1, other.planes[plane][row], factor, mine, 0, size());
      }
    }
    return sum;
  }

  MatrixSeries times(double[] coefficients) {
    MatrixSeries product = zero(series, size());
    for (int plane = 0; plane < planes.length; plane++) {
      product.addPlane(plane, coefficients[0], planes[plane]);
      for (TaylorSeries.Pair pair : series.products(plane)) {
        product.addPlane(plane, coefficients[pair.one()], planes[pair.other()]);
      }
    }
    return product;
  }

  MatrixSeries times(MatrixSeries right, Run run) {
    MatrixSeries product = zero(series, size());
    for (int plane = 0; plane < planes.length; plane++) {
      SquareMatrices.addProduct(product.planes[plane], 1, planes[0], right.planes[plane], run);
      addHigherProducts(product.planes[plane], plane, right, run);
    }
    return product.flushed();
  }

  MatrixSeries flushed() {
    for (double[][] plane : planes) {
      SquareMatrices.flushed(plane, NEGLIGIBLE);
    }
    return this;
  }

  MatrixSeries transposed() {
    return new MatrixSeries(
        series, Arrays.stream(planes).map(SquareMatrices::transposed).toArray(double[][][]::new));
  }

  /** The inverse of the identity plus this; the cumulants of that sum's determinant are added. */
  MatrixSeries resolvent(double[] cumulants, Run run) {
    MatrixSeries inverse = zero(series, size());
    inverse.addPlane(0, 1, planes[0]);
    for (int k = 0; k < size(); k++) {
      inverse.planes[0][k][k]++;
    }
    cumulants[0] += SquareMatrices.invert(inverse.planes[0], run);
    SquareMatrices.flushed(inverse.planes[0], NEGLIGIBLE);
    for (int plane = 1; plane < planes.length; plane++) {
      double[][] known = new double[size()][size()];
      addHigherProducts(known, plane, inverse, run);
      SquareMatrices.addProduct(inverse.planes[plane], -1, inverse.planes[0], known, run);
      SquareMatrices.flushed(inverse.planes[plane], NEGLIGIBLE);
      double trace = traceOfProduct(inverse.planes[0], planes[plane]);
      if (series.order(plane) == 2) {
        TaylorSeries.Pair pair = series.pair(plane);
        trace =
            pair.factorial() * trace
                + traceOfProduct(inverse.planes[pair.one()], planes[pair.other()]);
      }
      cumulants[plane] += trace;
    }
    return inverse;
  }

  private void addHigherProducts(double[][] sum, int plane, MatrixSeries right, Run run) {
    for (TaylorSeries.Pair pair : series.products(plane)) {
      SquareMatrices.addProduct(sum, 1, planes[pair.one()], right.planes[pair.other()], run);
    }
  }

  private void addPlane(int plane, double factor, double[][] matrix) {
    for (int row = 0; row < size(); row++) {
      VectorLoops.combine(
          planes[plane][row], 1, matrix[row], factor, matrix[row], 0, matrix[row], 0, size());
    }
  }

  private static double traceOfProduct(double[][] left, double[][] right) {
    double[][] columns = SquareMatrices.transposed(right);
    double trace = 0;
    for (int row = 0; row < left.length; row++) {
      trace += VectorLoops.dot(left[row], columns[row], left.length);
    }
    return trace;
  }
}
