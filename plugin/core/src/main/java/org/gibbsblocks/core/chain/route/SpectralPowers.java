package org.gibbsblocks.core.chain.route;

import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.math3.exception.MathArithmeticException;
import org.apache.commons.math3.exception.MathIllegalArgumentException;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.gibbsblocks.core.chain.mass.DoubleDouble;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.Semiring.Slice;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.run.Run;

/**
 * Powers of the uniform step as P·Dⁿ·P⁻¹. A power is given only where an error bound vouches for
 * each of its entries, the smallest too, since a potential elsewhere can make any entry decisive.
 *
 * <p>The diagonalisation of Guyon and Hardouin 2009. The decomposition and each power cost W³, with
 * W windows.
 */
public final class SpectralPowers {
  /** A larger decomposition could not be cancelled within a second. */
  private static final int MOST_WINDOWS = 200;

  private static final double SMALLEST_ENTRY = 1e-100;
  private static final double SAME_EIGENVALUE = 1e-13;

  private final double[][] right;
  private final double[][] left;
  private final double[] ratios;
  private final double secondRatio;
  private final double residual;
  private final Mass growth;

  private SpectralPowers(
      RealMatrix right,
      RealMatrix left,
      double[] ratios,
      int dominant,
      double residual,
      Mass growth) {
    this.right = right.getData();
    this.left = left.transpose().getData();
    this.ratios = ratios;
    this.residual = residual;
    this.growth = growth;
    double second = 0;
    for (int k = 0; k < ratios.length; k++) {
      second = k == dominant ? second : Math.max(second, Math.abs(ratios[k]));
    }
    secondRatio = second;
  }

  /** Empty where the matrix is too large, defective or has complex eigenvalues. */
  public static Optional<SpectralPowers> of(TransferMatrix step, Run run) {
    int size = step.windows();
    if (size > MOST_WINDOWS) {
      return Optional.empty();
    }
    Mass[] entries = step.forward(TransferMatrix.identity(size), Semiring.SUM, run);
    Mass largest = Semiring.BEST.total(entries);
    RealMatrix matrix = new Array2DRowRealMatrix(size, size);
    for (int cell = 0; cell < entries.length; cell++) {
      double entry = entries[cell].over(largest);
      if (largest.isZero() || (entry < SMALLEST_ENTRY && !entries[cell].isZero())) {
        return Optional.empty();
      }
      matrix.setEntry(cell / size, cell % size, entry);
    }
    try {
      return decompose(matrix, step, largest, run);
    } catch (MathArithmeticException | MathIllegalArgumentException | MathIllegalStateException e) {
      return Optional.empty();
    }
  }

  private static Optional<SpectralPowers> decompose(
      RealMatrix matrix, TransferMatrix step, Mass largest, Run run) {
    EigenDecomposition eigen = new EigenDecomposition(matrix);
    double[] values = eigen.getRealEigenvalues();
    double root = Arrays.stream(values).max().orElseThrow();
    if (eigen.hasComplexEigenvalues() || !(root > 0)) {
      return Optional.empty();
    }
    RealMatrix right = eigen.getV().copy();
    for (int k = 0; k < values.length; k++) {
      right.setColumnVector(k, right.getColumnVector(k).unitVector());
    }
    RealMatrix left = new LUDecomposition(right).getSolver().getInverse();
    RealMatrix identity = MatrixUtils.createRealIdentityMatrix(values.length);
    double residual =
        left.multiply(matrix).multiply(right).subtract(eigen.getD()).getFrobeniusNorm() / root
            + left.multiply(right).subtract(identity).getFrobeniusNorm()
            + Math.ulp(1.0) * left.getFrobeniusNorm() * matrix.getFrobeniusNorm() / root;
    if (!(residual < 1)) {
      return Optional.empty();
    }
    int dominant = Arrays.stream(values).boxed().toList().indexOf(root);
    Mass growth = rayleighQuotient(left.getRow(dominant), step, right.getColumn(dominant), run);
    double[] ratios = Arrays.stream(values).map(value -> value / root).toArray();
    return Math.abs(growth.over(largest) / root - 1) < SAME_EIGENVALUE
        ? Optional.of(new SpectralPowers(right, left, ratios, dominant, residual, growth))
        : Optional.empty();
  }

  /** The largest eigenvalue to twice the digits of its vectors: n multiplies its error. */
  private static Mass rayleighQuotient(
      double[] left, TransferMatrix step, double[] right, Run run) {
    Mass[] u = Arrays.stream(left).map(Math::abs).mapToObj(Mass::of).toArray(Mass[]::new);
    Mass[] v = Arrays.stream(right).map(Math::abs).mapToObj(Mass::of).toArray(Mass[]::new);
    Mass above =
        Semiring.SUM.dot(Slice.of(step.forward(u, Semiring.SUM, run)), Slice.of(v), v.length);
    Mass below = Semiring.SUM.dot(Slice.of(u), Slice.of(v), v.length);
    return above.times(Mass.of(DoubleDouble.ONE.over(below.digits()), -below.scale(), 0));
  }

  /** The move over so many steps, if no entry's relative error can exceed the tolerance. */
  public Optional<TransferMatrix> power(long steps, double tolerance) {
    int size = ratios.length;
    double memory = secondRatio < 1 ? Math.min((double) steps, 1 / (1 - secondRatio)) : steps;
    double error = 2 * residual * memory;
    if (error * residual * steps > tolerance) {
      return Optional.empty();
    }
    double[] powers = Arrays.stream(ratios).map(ratio -> Math.pow(ratio, (double) steps)).toArray();
    Mass scale = Mass.ONE;
    for (int bit = Long.SIZE - 1; bit >= 0; bit--) {
      scale = scale.times(scale).times((steps >> bit & 1) == 1 ? growth : Mass.ONE);
    }
    Mass[] matrix = new Mass[size * size];
    for (int cell = 0; cell < matrix.length; cell++) {
      double[] from = right[cell / size];
      double[] to = left[cell % size];
      double entry = 0;
      double fromSquares = 0;
      double toSquares = 0;
      for (int k = 0; k < size; k++) {
        entry += from[k] * powers[k] * to[k];
        fromSquares += from[k] * from[k];
        toSquares += to[k] * to[k];
      }
      if (!(error * Math.sqrt(fromSquares * toSquares) < tolerance * entry)) {
        return Optional.empty();
      }
      matrix[cell] = Mass.of(entry).times(scale);
    }
    return Optional.of(TransferMatrix.dense(matrix, size, false));
  }
}
