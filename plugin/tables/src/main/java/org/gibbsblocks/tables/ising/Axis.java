package org.gibbsblocks.tables.ising;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.BiFunction;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Numbers;

/** The rows or the columns of a lattice: {@code size} coordinates, a regular step apart. */
public record Axis(double first, double step, long size) {
  /** How far from its place a coordinate may be, in steps: thirds rounded to 0.33 and 0.67 pass. */
  private static final double TOLERANCE = 0.05;

  /** Coordinates this close, relative to their size, differ by rounding only. */
  private static final double ROUNDING = 1e-14;

  private static final MathContext PRINTED_DIGITS = new MathContext(15);

  /** 1, 2, ... {@code size}. */
  public static Axis counting(long size) {
    return new Axis(1, 1, size);
  }

  /**
   * The axis on which these coordinates lie. The step is the smallest distance between two of them,
   * so a row that is absent altogether leaves a gap.
   *
   * @param blame makes the refusal from the offending coordinate and the problem
   */
  public static Axis through(double[] coordinates, BiFunction<Double, String, Refusal> blame) {
    double[] values = distinct(coordinates);
    if (values.length == 1) {
      return new Axis(values[0], 1, 1);
    }
    double[] gaps = new double[values.length - 1];
    Arrays.setAll(gaps, i -> values[i + 1] - values[i]);
    double[] sorted = Arrays.stream(gaps).sorted().toArray();
    double smallest = sorted[0];
    double usual = sorted[(sorted.length - 1) / 2];
    // One stray 2.5 among whole numbers must not halve the step and so part all neighbours.
    boolean stray = usual > 1.5 * smallest && !(smallest == 1 && usual == 2);
    double unit = stray ? usual : typical(sorted);
    double steps = 0;
    for (int i = 0; i < gaps.length; i++) {
      double count = Math.rint(gaps[i] / unit);
      if (!(count >= 1 && Math.abs(gaps[i] / unit - count) <= TOLERANCE * Math.min(count, 4))) {
        throw blame.apply(values[i + 1], irregular(values[i], values[i + 1], unit));
      }
      steps += count;
    }
    double span = values[values.length - 1] - values[0];
    Axis axis = new Axis(values[0], tidy(span / steps, span / steps), (long) (steps + 1));
    for (int i = 1; i < values.length; i++) {
      if (axis.indexOf(values[i]) < 0) {
        throw blame.apply(values[i], irregular(values[i - 1], values[i], axis.step));
      }
    }
    return axis;
  }

  public double coordinate(long index) {
    return tidy(first + index * step, Math.max(Math.abs(first), step));
  }

  /** The coordinate as it is written in names and messages. */
  public String label(long index) {
    return Numbers.format(coordinate(index));
  }

  /** The index of a coordinate, or -1 where it is not on the axis. */
  public long indexOf(double coordinate) {
    double place = (coordinate - first) / step;
    double index = Math.rint(place);
    boolean onAxis = index >= 0 && index < size && Math.abs(place - index) <= TOLERANCE;
    return onAxis ? (long) index : -1;
  }

  /** The index of a coordinate that is known to be on the axis. */
  public long nearest(double coordinate) {
    return Math.round((coordinate - first) / step);
  }

  /** The axis that covers this one and another with the same step. */
  Axis span(Axis other) {
    return other.first < first
        ? other.span(this)
        : new Axis(first, step, Math.max(size, nearest(other.first) + other.size));
  }

  /** The mean of the gaps of one step. */
  private static double typical(double[] sortedGaps) {
    return Arrays.stream(sortedGaps).filter(gap -> gap <= 1.5 * sortedGaps[0]).average().orElse(1);
  }

  private static double[] distinct(double[] coordinates) {
    double[] values = coordinates.clone();
    Arrays.sort(values);
    double noise = ROUNDING * Math.max(Math.abs(values[0]), Math.abs(values[values.length - 1]));
    int kept = 1;
    for (double value : values) {
      if (value - values[kept - 1] > Math.min(noise, 0.5)) {
        values[kept++] = value;
      }
    }
    return Arrays.copyOf(values, kept);
  }

  /** Without the binary noise of sums, so that 0.1 + 2 x 0.1 is written 0.3. */
  private static double tidy(double value, double scale) {
    if (Numbers.isWhole(value) || !Double.isFinite(value)) {
      return value + 0.0;
    }
    BigDecimal unit = BigDecimal.valueOf(Math.max(scale, Math.abs(value)));
    int decimals = PRINTED_DIGITS.getPrecision() - (unit.precision() - unit.scale());
    return new BigDecimal(value).setScale(decimals, PRINTED_DIGITS.getRoundingMode()).doubleValue();
  }

  private static String irregular(double before, double after, double step) {
    return String.format(
        "the coordinates are not evenly spaced: %s follows %s, and the usual step is %s. Correct"
            + " them, or name the sites in a Node column and give their neighbours as a graph.",
        Numbers.format(after), Numbers.format(before), Numbers.format(tidy(step, step)));
  }
}
