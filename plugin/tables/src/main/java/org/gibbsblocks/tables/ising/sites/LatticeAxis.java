package org.gibbsblocks.tables.ising.sites;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Numbers;

/** The rows or the columns of a lattice: {@code size} coordinates, a regular step apart. */
public record LatticeAxis(double first, double step, long size) {
  /** How far from its place a coordinate may be, in steps: thirds rounded to 0.33 and 0.67 pass. */
  private static final double TOLERANCE = 0.05;

  /** Coordinates this close, relative to their size, differ by rounding only. */
  private static final double ROUNDING = 1e-14;

  /** A smaller distance between the coordinates of two groups is rounding, and no step. */
  private static final int MOST_PARTS = 1000;

  private static final MathContext PRINTED_DIGITS = new MathContext(15);

  /** 1, 2, ... {@code size}. */
  public static LatticeAxis counting(long size) {
    return new LatticeAxis(1, 1, size);
  }

  /**
   * The axis on which these coordinates lie. The step is the smallest distance between two of them,
   * so a row that is absent altogether leaves a gap.
   *
   * @param blame makes the refusal from the offending coordinate and the problem
   */
  public static LatticeAxis through(
      double[] coordinates, BiFunction<Double, String, Refusal> blame) {
    double[] ascending = coordinates.clone();
    Arrays.sort(ascending);
    int[] starts = startsOfRuns(ascending);
    double[] values =
        Arrays.stream(starts, 0, starts.length - 1).mapToDouble(k -> ascending[k]).toArray();
    if (values.length == 1) {
      return new LatticeAxis(values[0], 1, 1);
    }
    double[] gaps = new double[values.length - 1];
    Arrays.setAll(gaps, i -> values[i + 1] - values[i]);
    double unit = unit(gaps, starts);
    double steps = 0;
    for (int i = 0; i < gaps.length; i++) {
      double count = Math.rint(gaps[i] / unit);
      if (!(count >= 1 && Math.abs(gaps[i] / unit - count) <= TOLERANCE * Math.min(count, 4))) {
        throw blame.apply(values[i + 1], irregular(values[i], values[i + 1], unit));
      }
      steps += count;
    }
    double span = values[values.length - 1] - values[0];
    LatticeAxis axis =
        new LatticeAxis(values[0], tidy(span / steps, span / steps), (long) (steps + 1));
    for (int i = 1; i < values.length; i++) {
      if (axis.indexOf(values[i]) < 0) {
        throw blame.apply(values[i], irregular(values[i - 1], values[i], axis.step));
      }
    }
    return axis;
  }

  /** The least distance between two different coordinates; infinite without two. */
  public static double smallestGap(double[] coordinates) {
    if (coordinates.length == 0) {
      return Double.POSITIVE_INFINITY;
    }
    double[] ascending = Arrays.stream(coordinates).sorted().toArray();
    int[] starts = startsOfRuns(ascending);
    return IntStream.range(1, starts.length - 1)
        .mapToDouble(k -> ascending[starts[k]] - ascending[starts[k - 1]])
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  /** This axis with a finer step, where its own is a multiple of that. */
  public LatticeAxis refinedTo(double finer) {
    double parts = Math.rint(step / finer);
    return size > 1
            && parts >= 2
            && parts <= MOST_PARTS
            && Math.abs(step / finer - parts) <= TOLERANCE
        ? new LatticeAxis(first, tidy(step / parts, step / parts), (size - 1) * (long) parts + 1)
        : this;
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
  public LatticeAxis span(LatticeAxis other) {
    return other.first < first
        ? other.span(this)
        : new LatticeAxis(first, step, Math.max(size, nearest(other.first) + other.size));
  }

  /** The smallest gap, where at least half of the sites that face a gap face that one. */
  private static double unit(double[] gaps, int[] starts) {
    double smallest = Arrays.stream(gaps).min().orElseThrow();
    double single = 0;
    double singleSites = 0;
    double otherSites = 0;
    for (int i = 0; i < gaps.length; i++) {
      int sites = Math.min(starts[i + 1] - starts[i], starts[i + 2] - starts[i + 1]);
      if (gaps[i] <= 1.5 * smallest) {
        single += gaps[i] * sites;
        singleSites += sites;
      } else {
        otherSites += sites;
      }
    }
    // One stray 2.5 among whole numbers must not halve the step and so part all neighbours.
    return singleSites >= otherSites ? single / singleSites : usual(gaps, 1.5 * smallest);
  }

  /** The median of the gaps above a bound. */
  private static double usual(double[] gaps, double bound) {
    double[] larger = Arrays.stream(gaps).filter(gap -> gap > bound).sorted().toArray();
    return larger[(larger.length - 1) / 2];
  }

  /** Where each run of equal values starts, and last where they end. */
  private static int[] startsOfRuns(double[] ascending) {
    double largest = Math.max(Math.abs(ascending[0]), Math.abs(ascending[ascending.length - 1]));
    double noise = Math.min(ROUNDING * largest, 0.5);
    return IntStream.rangeClosed(0, ascending.length)
        .filter(k -> k == 0 || k == ascending.length || ascending[k] - ascending[k - 1] > noise)
        .toArray();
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
