package org.gibbsblocks.core.ising.exact.fermion;

import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.algebra.SquareMatrices;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.run.Run;

/**
 * Log Z with no field and a free boundary. As the spins on the rim of a planar model are free
 * fermions (Groeneveld, Boel and Kasteleyn 1978), a band of lines is described by their
 * correlations alone, and joining two bands multiplies their Z by a determinant. Bands are doubled,
 * so L lines of M sites cost M³ log L.
 *
 * <p>The mirror symmetry across the band halves each matrix: its lines are split into even and odd
 * combinations of mirrored sites.
 */
final class OpenRectangle {
  private static final int PRODUCTS_PER_JOIN = 11;
  private static final int MATRICES_HELD = 20;

  /**
   * @param cumulants of Z over what it would be if the graph had no cycles
   * @param along the correlations within an end line, signed by their order, from odd to even
   * @param even the correlations between the two end lines, among even combinations
   * @param odd and among odd ones
   */
  private record Band(
      double[] cumulants, MatrixSeries along, MatrixSeries even, MatrixSeries odd) {}

  private final TaylorSeries series;
  private final double[] bond;
  private final Run run;

  private OpenRectangle(TaylorSeries series, double[] bond, Run run) {
    this.series = series;
    this.bond = bond;
    this.run = run;
  }

  static Cost cost(double width, long length, TaylorSeries series) {
    double size = Math.ceil(width / 2);
    double joins = Long.SIZE - Long.numberOfLeadingZeros(length) + Long.bitCount(length) - 1;
    double product = 1e-6 + SquareMatrices.PRODUCT_SECONDS * size * size * (size + 50);
    return new Cost(
        MATRICES_HELD * series.planes() * size * (24 + 8 * size),
        joins * PRODUCTS_PER_JOIN * series.products() * product);
  }

  /** The cumulants of Z for {@code length} lines of {@code width} sites. */
  static double[] cumulants(
      int width,
      long length,
      DerivativeStructure within,
      DerivativeStructure between,
      TaylorSeries series,
      Run run) {
    // With no odd cycle, the signs of the couplings don't matter.
    OpenRectangle rectangle =
        new OpenRectangle(
            series,
            DifferentiableMath.coefficients(series, DifferentiableMath.abs(between).tanh()),
            run);
    Band line = rectangle.line(width, DifferentiableMath.abs(within).tanh());
    Band band = line;
    int top = Long.SIZE - 1 - Long.numberOfLeadingZeros(length);
    for (int bit = top - 1; bit >= 0; bit--) {
      run.progress(1 - (bit + 1.0) / top, "Doubling the lattice");
      band = rectangle.join(band, band);
      band = (length >> bit & 1) == 1 ? rectangle.join(line, band) : band;
    }
    DerivativeStructure acyclic =
        DifferentiableMath.logCosh(within)
            .multiply((width - 1.0) * length)
            .add(DifferentiableMath.logCosh(between).multiply(width * (length - 1.0)))
            .add(DifferentiableMath.LOG_2 * width * length);
    double[] cumulants = DifferentiableMath.derivatives(series, acyclic);
    TaylorSeries.add(cumulants, 1, band.cumulants);
    return cumulants;
  }

  private Band line(int width, DerivativeStructure correlation) {
    double[][] powers = new double[width][];
    DerivativeStructure power = correlation.createConstant(1);
    for (int distance = 0; distance < width; distance++, power = power.multiply(correlation)) {
      powers[distance] = DifferentiableMath.coefficients(series, power);
    }
    int size = (width + 1) / 2;
    Band line =
        new Band(
            new double[series.planes()],
            MatrixSeries.zero(series, size),
            MatrixSeries.zero(series, size),
            MatrixSeries.zero(series, size));
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        double[] near = powers[Math.abs(i - j)];
        double[] far = powers[width - 1 - i - j];
        double norm = norm(i, width) * norm(j, width);
        line.even.add(i, j, norm, near);
        line.even.add(i, j, norm, far);
        line.odd.add(i, j, norm, near);
        line.odd.add(i, j, -norm, far);
        line.along.add(i, j, norm * Integer.signum(j - i), near);
        line.along.add(i, j, -norm * Integer.signum(width - 1 - i - j), far);
      }
    }
    return new Band(line.cumulants, line.along.flushed(), line.even.flushed(), line.odd.flushed());
  }

  /** A middle site is its own mirror image. */
  private static double norm(int site, int width) {
    return 2 * site + 1 == width ? Math.sqrt(0.5) : 1;
  }

  private Band join(Band lower, Band upper) {
    double[] cumulants = lower.cumulants.clone();
    TaylorSeries.add(cumulants, 1, upper.cumulants);
    MatrixSeries reflected = lower.along.transposed().times(bond).times(bond);
    MatrixSeries echoes = upper.along.times(reflected, run).resolvent(cumulants, run);
    MatrixSeries returned = upper.odd.times(reflected, run).times(echoes, run);
    return new Band(
        cumulants,
        upper.along.plus(1, returned.times(upper.even, run).transposed()),
        lower.even.times(echoes, run).times(upper.even, run).times(bond),
        upper.odd.plus(-1, returned.times(upper.along, run)).times(lower.odd, run).times(bond));
  }
}
