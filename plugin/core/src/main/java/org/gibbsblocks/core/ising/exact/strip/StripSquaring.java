package org.gibbsblocks.core.ising.exact.strip;

import java.util.Arrays;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.algebra.SquareMatrices;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.run.Run;

/**
 * Log Z of a narrow uniform strip by squaring its dense transfer matrix (Kramers and Wannier 1941),
 * held in logarithms. Unlike a {@link StripIteration}, it takes no longer where lines stay
 * correlated over any distance. With s states of a line and L lines it costs s³ log L, and holds s²
 * numbers.
 */
public final class StripSquaring {
  /** Scaled entries below this are dropped, and sums that this might spoil are redone in logs. */
  private static final double DROPPED = 1e-150;

  private static final double TRUSTED = 1e-130;

  private final UniformLattice lattice;
  private final Spins spins;
  private final boolean alongRows;
  private final long width;
  private final long length;
  private final boolean isRing;

  public StripSquaring(UniformLattice lattice) {
    Shape shape = lattice.shape();
    this.lattice = lattice;
    spins = lattice.spins();
    alongRows = shape.columns() >= shape.rows();
    width = alongRows ? shape.rows() : shape.columns();
    length = alongRows ? shape.columns() : shape.rows();
    isRing = alongRows ? shape.wrapsColumns() : shape.wrapsRows();
  }

  public Cost cost() {
    double size = Math.pow(spins.states(), (double) width);
    double products =
        Long.SIZE - Long.numberOfLeadingZeros(length) + (isRing ? Long.bitCount(length) : 0);
    return new Cost(
        7 * 8 * size * size,
        products * size * size * (4e-8 + SquareMatrices.PRODUCT_SECONDS * size));
  }

  public double logZ(Run run) {
    int[][] lines = new int[Scopes.size(spins.states(), (int) width)][(int) width];
    for (int line = 0; line < lines.length; line++) {
      for (int site = 0, rest = line; site < width; site++, rest /= spins.states()) {
        lines[line][site] = rest % spins.states();
      }
    }
    double[] own = Arrays.stream(lines).mapToDouble(this::within).toArray();
    double[][] power = new double[lines.length][lines.length];
    run.parallel(
        lines.length,
        from -> Arrays.setAll(power[from], to -> joining(lines[from], lines[to], 1) + own[to]));
    return isRing ? logTrace(power, run) : logSum(own, power, run);
  }

  private double logSum(double[] first, double[][] step, Run run) {
    double[] vector = first;
    double[][] power = step;
    double logScale = 0;
    for (long left = length - 1; left > 0; left /= 2) {
      report(left, run);
      logScale += left * subtractLargest(power);
      if (left % 2 == 1) {
        double[] before = vector;
        vector =
            Arrays.stream(SquareMatrices.transposed(power))
                .mapToDouble(column -> logDot(before, column))
                .toArray();
      }
      power = left > 1 ? product(power, power, run) : power;
    }
    return logScale + LogSpace.sum(vector);
  }

  private double logTrace(double[][] step, Run run) {
    double[][] product = step;
    double[][] power = Arrays.stream(step).map(double[]::clone).toArray(double[][]::new);
    double logScale = 0;
    for (long left = length - 1; left > 0; left /= 2) {
      report(left, run);
      logScale += left * subtractLargest(power);
      product = left % 2 == 1 ? product(product, power, run) : product;
      power = left > 1 ? product(power, power, run) : power;
    }
    double[] diagonal = new double[product.length];
    for (int k = 0; k < diagonal.length; k++) {
      diagonal[k] = product[k][k];
    }
    return logScale + LogSpace.sum(diagonal);
  }

  private void report(long left, Run run) {
    run.progress(
        1 - Math.log((double) left) / Math.log((double) length), "Squaring the transfer matrix");
  }

  private double within(int[] line) {
    return joining(line, line, 0) + Arrays.stream(line).mapToDouble(lattice::sitePotential).sum();
  }

  /** The edges from a line to the one so many further on. */
  private double joining(int[] from, int[] to, int distance) {
    boolean wraps = alongRows ? lattice.shape().wrapsRows() : lattice.shape().wrapsColumns();
    double sum = 0;
    for (Direction direction : Direction.values()) {
      int along = alongRows ? direction.columnStep() : direction.rowStep();
      int across =
          (alongRows ? direction.rowStep() : direction.columnStep()) * (along < 0 ? -1 : 1);
      int pairs = 0;
      for (int site = 0; Math.abs(along) == distance && site < from.length; site++) {
        int other = wraps ? Math.floorMod(site + across, from.length) : site + across;
        pairs += other >= 0 && other < to.length ? spins.pair(from[site], to[other]) : 0;
      }
      sum += pairs == 0 ? 0 : pairs * lattice.coupling(direction);
    }
    return sum;
  }

  private static double[][] product(double[][] left, double[][] right, Run run) {
    double[][] columns = SquareMatrices.transposed(right);
    double[] rowScales = new double[left.length];
    double[] columnScales = new double[left.length];
    double[][] product = new double[left.length][left.length];
    SquareMatrices.addProduct(
        product,
        1,
        scaled(left, rowScales, run),
        SquareMatrices.transposed(scaled(columns, columnScales, run)),
        run);
    run.parallel(
        left.length,
        row ->
            Arrays.setAll(
                product[row],
                column ->
                    product[row][column] > TRUSTED
                        ? Math.log(product[row][column]) + rowScales[row] + columnScales[column]
                        : logDot(left[row], columns[column])));
    return product;
  }

  private static double[][] scaled(double[][] logs, double[] scales, Run run) {
    double[][] scaled = new double[logs.length][logs.length];
    run.parallel(
        logs.length,
        row -> {
          scales[row] = Arrays.stream(logs[row]).max().orElseThrow();
          Arrays.setAll(scaled[row], column -> Math.exp(logs[row][column] - scales[row]));
        });
    return SquareMatrices.flushed(scaled, DROPPED);
  }

  private static double logDot(double[] x, double[] y) {
    double largest = Double.NEGATIVE_INFINITY;
    for (int k = 0; k < x.length; k++) {
      largest = x[k] + y[k] > largest ? x[k] + y[k] : largest;
    }
    double sum = 0;
    for (int k = 0; k < x.length; k++) {
      double log = x[k] + y[k] - largest;
      sum += log > -45 ? Math.exp(log) : 0;
    }
    return largest + Math.log(sum);
  }

  private static double subtractLargest(double[][] logs) {
    double largest = Arrays.stream(logs).flatMapToDouble(Arrays::stream).max().orElseThrow();
    for (double[] row : logs) {
      Arrays.setAll(row, column -> row[column] - largest);
    }
    return largest;
  }
}
