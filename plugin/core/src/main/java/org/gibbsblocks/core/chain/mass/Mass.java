package org.gibbsblocks.core.chain.mass;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The total weight of a set of paths, (high + low)·exp(128·scale), and the entropy of the law on
 * that set.
 *
 * <p>Each mass has its own exact scale, so a path that is e^-1000 of the others is still there when
 * it takes the lead. The 32 digits keep two parts of a periodic or reducible chain in balance over
 * 10^15 steps, where doubles would drift by a tenth.
 *
 * @param high 0, or between e^-65 and e^65
 * @param vastScale in place of {@code scale}, where that would not fit
 */
public record Mass(
    double high, double low, long scale, @Nullable BigInteger vastScale, double entropy) {
  public static final Mass ZERO = new Mass(0, 0, 0, null, 0);
  public static final Mass ONE = new Mass(1, 0, 0, null, 0);

  /** Of a mass and a reference to it. */
  public static final int BYTES = 52;

  static final int UNIT = 128;
  static final DoubleDouble UP = new DoubleDouble(UNIT, 0).exp();
  static final DoubleDouble DOWN = DoubleDouble.ONE.over(UP);

  private static final double HIGHEST = Math.exp(UNIT / 2.0 + 1);
  private static final double LOWEST = 1 / HIGHEST;
  private static final double LAST_DIGIT = 1e-27;
  private static final int SCALE_BITS = 60;

  /** Returns exp(potential) to 28 digits, for a factor that may be used 10^15 times. */
  public static Mass exp(double potential) {
    return exp(potential, true);
  }

  /** Returns exp(potential) to 16 digits, for a factor that is used once. */
  public static Mass roughExp(double potential) {
    return exp(potential, false);
  }

  private static Mass exp(double potential, boolean precise) {
    if (potential == 0 || potential == Double.NEGATIVE_INFINITY) {
      return potential == 0 ? ONE : ZERO;
    }
    double units = Math.rint(potential / UNIT);
    DoubleDouble rest =
        DoubleDouble.sum(potential - units * UNIT, DoubleDouble.asTyped(potential).low());
    double rough = Math.exp(rest.high());
    DoubleDouble digits = precise ? rest.exp() : DoubleDouble.sum(rough, rough * rest.low());
    return Math.abs(units) < 0x1p53
        ? of(digits, (long) units, 0)
        : of(digits, 0, 0).shifted(new BigDecimal(units).toBigInteger());
  }

  public static Mass of(double weight) {
    if (weight > HIGHEST) {
      return of(weight * 0x1p-64).times(of(0x1p64));
    }
    if (weight > 0 && weight < LOWEST) {
      return of(weight * 0x1p64).times(of(0x1p-64));
    }
    return of(DoubleDouble.asTyped(weight), 0, 0);
  }

  public static Mass of(DoubleDouble digits, long scale, double entropy) {
    double high = digits.high();
    double low = digits.low();
    if (high == 0) {
      return ZERO;
    }
    if (high > HIGHEST || high < LOWEST) {
      return rescaled(high, low, scale, entropy);
    }
    return Math.abs(scale) < 1L << SCALE_BITS
        ? new Mass(high, low, scale, null, entropy)
        : new Mass(high, low, 0, BigInteger.valueOf(scale), entropy);
  }

  private static Mass rescaled(double high, double low, long scale, double entropy) {
    DoubleDouble digits = new DoubleDouble(high, low).times(high > 1 ? DOWN : UP);
    return of(digits, high > 1 ? scale + 1 : scale - 1, entropy);
  }

  public boolean isZero() {
    return high == 0;
  }

  boolean isVast() {
    return vastScale != null;
  }

  public DoubleDouble digits() {
    return new DoubleDouble(high, low);
  }

  BigInteger exactScale() {
    return vastScale == null ? BigInteger.valueOf(scale) : vastScale;
  }

  /** The paths of this set, each continued by every path of the other. */
  public Mass times(Mass other) {
    if (isZero() || other.isZero()) {
      return ZERO;
    }
    DoubleDouble product = digits().times(other.digits());
    return isVast() || other.isVast()
        ? of(product, 0, entropy + other.entropy).shifted(exactScale().add(other.exactScale()))
        : of(product, scale + other.scale, entropy + other.entropy);
  }

  public Mass withEntropy(double other) {
    return new Mass(high, low, scale, vastScale, other);
  }

  /** This times exp(128·units). */
  Mass shifted(BigInteger units) {
    BigInteger sum = exactScale().add(units);
    return sum.abs().bitLength() <= SCALE_BITS
        ? new Mass(high, low, sum.longValue(), null, entropy)
        : new Mass(high, low, 0, sum, entropy);
  }

  /** Exactly 0 for a mass that is 1 to all of its digits, as a Markov chain's total is. */
  public double log() {
    double log = logOver(ONE);
    return Math.abs(log) < LAST_DIGIT ? 0 : log;
  }

  /** Returns log(this / whole); NaN where the whole is zero. */
  public double logOver(Mass whole) {
    if (isZero() || whole.isZero()) {
      return whole.isZero() ? Double.NaN : Double.NEGATIVE_INFINITY;
    }
    double units = unitsAbove(whole);
    // Near neighbours may lie on either side of a change of scale, where logs would cancel.
    return Math.abs(units) <= 1
        ? log(digitsOver(whole))
        : units * UNIT + log(digits().over(whole.digits()));
  }

  /** Returns this / whole, for a mass that is not far above the whole; 0 below about e^-380. */
  public DoubleDouble digitsOver(Mass whole) {
    double units = unitsAbove(whole);
    if (units < -3) {
      return DoubleDouble.ZERO;
    }
    DoubleDouble ratio = digits().over(whole.digits());
    for (int unit = 0; unit < Math.abs(units); unit++) {
      ratio = ratio.times(units > 0 ? UP : DOWN);
    }
    return ratio;
  }

  private static double log(DoubleDouble value) {
    return Math.log(value.high()) + value.low() / value.high();
  }

  /** Returns this / whole; NaN where the whole is zero. */
  public double over(Mass whole) {
    return !whole.isZero() && unitsAbove(whole) == 0 ? high / whole.high : Math.exp(logOver(whole));
  }

  /** As {@link #over}, for a part of the whole: never above 1 by rounding. */
  public double shareOf(Mass whole) {
    return Math.min(1, over(whole));
  }

  private double unitsAbove(Mass other) {
    return isVast() || other.isVast()
        ? exactScale().subtract(other.exactScale()).doubleValue()
        : (double) (scale - other.scale);
  }
}
