package org.gibbsblocks.core.chain.mass;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A number of about 32 digits, as the sum of two doubles (Dekker 1971). Sizes stay below 1e290. */
public record DoubleDouble(double high, double low) {
  public static final DoubleDouble ZERO = new DoubleDouble(0, 0);
  public static final DoubleDouble ONE = new DoubleDouble(1, 0);

  private static final double SPLITTER = 0x1p27 + 1;
  private static final int TYPED_DIGITS = 15;
  private static final int SERIES_TERMS = 18;
  private static final int HALVINGS = 10;
  private static final double[] EXACT_POWERS_OF_TEN =
      DoubleStream.iterate(1, power -> 10 * power).limit(23).toArray();
  private static final DoubleDouble[] RECIPROCALS =
      Stream.iterate(1, n -> n + 1)
          .limit(SERIES_TERMS)
          .map(n -> ONE.over(new DoubleDouble(n, 0)))
          .toArray(DoubleDouble[]::new);

  /**
   * The decimal of at most 15 digits that was rounded to this double, if there is one. Then 0.3 and
   * 0.7 add up to 1, which shows once they are multiplied 10^15 times.
   */
  static DoubleDouble asTyped(double value) {
    if (value == Math.rint(value)) {
      return new DoubleDouble(value, 0);
    }
    int decimals = TYPED_DIGITS - 1 - (int) Math.floor(Math.log10(Math.abs(value)));
    double scale =
        EXACT_POWERS_OF_TEN[Math.max(0, Math.min(decimals, EXACT_POWERS_OF_TEN.length - 1))];
    double scaled = value * scale;
    double digits = Math.rint(scaled);
    boolean isDecimal = digits / scale == value;
    return new DoubleDouble(
        value, isDecimal ? (digits - scaled - productError(value, scale, scaled)) / scale : 0);
  }

  /** What {@code sum}, the rounded a + b, lacks. */
  static double sumError(double a, double b, double sum) {
    double fromB = sum - a;
    return (a - (sum - fromB)) + (b - fromB);
  }

  /** What {@code product}, the rounded a·b, lacks. Math.fma crawls on processors without it. */
  static double productError(double a, double b, double product) {
    double aHigh = upperHalf(a);
    double bHigh = upperHalf(b);
    double aLow = a - aHigh;
    double bLow = b - bHigh;
    return ((aHigh * bHigh - product) + aHigh * bLow + aLow * bHigh) + aLow * bLow;
  }

  public static DoubleDouble sum(double a, double b) {
    double sum = a + b;
    return new DoubleDouble(sum, sumError(a, b, sum));
  }

  public DoubleDouble plus(DoubleDouble other) {
    double sum = high + other.high;
    return sum(sum, sumError(high, other.high, sum) + low + other.low);
  }

  DoubleDouble times(DoubleDouble other) {
    double product = high * other.high;
    return sum(
        product, productError(high, other.high, product) + (high * other.low + low * other.high));
  }

  public DoubleDouble over(DoubleDouble other) {
    double quotient = high / other.high;
    DoubleDouble remainder = plus(other.times(new DoubleDouble(-quotient, 0)));
    return sum(quotient, remainder.high / other.high);
  }

  /** To 28 digits, for sizes up to 128. */
  DoubleDouble exp() {
    DoubleDouble small = new DoubleDouble(high / (1 << HALVINGS), low / (1 << HALVINGS));
    DoubleDouble result = ONE;
    for (int term = SERIES_TERMS - 1; term >= 0; term--) {
      result = result.times(small).times(RECIPROCALS[term]).plus(ONE);
    }
    for (int squaring = 0; squaring < HALVINGS; squaring++) {
      result = result.times(result);
    }
    return result;
  }

  private static double upperHalf(double value) {
    double spread = SPLITTER * value;
    return spread - (spread - value);
  }
}
