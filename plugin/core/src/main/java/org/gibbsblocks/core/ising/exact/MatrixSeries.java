package org.gibbsblocks.core.ising.exact;

import java.util.Arrays;
import org.gibbsblocks.core.run.Run;

/**
 * A square matrix of {@link Series} whose values are near 1 or below, as a matrix for each plane.
 */
record MatrixSeries(Series series, double[][][] planes) {
  private static final double NEGLIGIBLE = 1e-30;

  static MatrixSeries zero(Series series, int size) {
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
        Rows.combine(
            sum.planes[plane][row], 0, mine, 1, other.planes[plane][row], factor, mine, 0, size());
      }
    }
    return sum;
  }

  MatrixSeries times(double[] coefficients) {
    MatrixSeries product = zero(series, size());
    for (int plane = 0; plane < planes.length; plane++) {
      product.addPlane(plane, coefficients[0], planes[plane]);
      for (Series.Pair pair : series.products(plane)) {
        product.addPlane(plane, coefficients[pair.one()], planes[pair.other()]);
      }
    }
    return product;
  }

  MatrixSeries times(MatrixSeries right, Run run) {
    MatrixSeries product = zero(series, size());
    for (int plane = 0; plane < planes.length; plane++) {
      Matrices.addProduct(product.planes[plane], 1, planes[0], right.planes[plane], run);
      addHigherProducts(product.planes[plane], plane, right, run);
    }
    return product.flushed();
  }

  MatrixSeries flushed() {
    for (double[][] plane : planes) {
      Matrices.flushed(plane, NEGLIGIBLE);
    }
    return this;
  }

  MatrixSeries transposed() {
    return new MatrixSeries(
        series, Arrays.stream(planes).map(Matrices::transposed).toArray(double[][][]::new));
  }

  /** The inverse of the identity plus this; the cumulants of that sum's determinant are added. */
  MatrixSeries resolvent(double[] cumulants, Run run) {
    MatrixSeries inverse = zero(series, size());
    inverse.addPlane(0, 1, planes[0]);
    for (int k = 0; k < size(); k++) {
      inverse.planes[0][k][k]++;
    }
    cumulants[0] += Matrices.invert(inverse.planes[0], run);
    Matrices.flushed(inverse.planes[0], NEGLIGIBLE);
    for (int plane = 1; plane < planes.length; plane++) {
      double[][] known = new double[size()][size()];
      addHigherProducts(known, plane, inverse, run);
      Matrices.addProduct(inverse.planes[plane], -1, inverse.planes[0], known, run);
      Matrices.flushed(inverse.planes[plane], NEGLIGIBLE);
      double trace = traceOfProduct(inverse.planes[0], planes[plane]);
      if (series.order(plane) == 2) {
        Series.Pair pair = series.pair(plane);
        trace =
            pair.factorial() * trace
                + traceOfProduct(inverse.planes[pair.one()], planes[pair.other()]);
      }
      cumulants[plane] += trace;
    }
    return inverse;
  }

  private void addHigherProducts(double[][] sum, int plane, MatrixSeries right, Run run) {
    for (Series.Pair pair : series.products(plane)) {
      Matrices.addProduct(sum, 1, planes[pair.one()], right.planes[pair.other()], run);
    }
  }

  private void addPlane(int plane, double factor, double[][] matrix) {
    for (int row = 0; row < size(); row++) {
      Rows.combine(
          planes[plane][row], 1, matrix[row], factor, matrix[row], 0, matrix[row], 0, size());
    }
  }

  private static double traceOfProduct(double[][] left, double[][] right) {
    double[][] columns = Matrices.transposed(right);
    double trace = 0;
    for (int row = 0; row < left.length; row++) {
      trace += Rows.dot(left[row], columns[row], left.length);
    }
    return trace;
  }
}
