package org.gibbsblocks.core.chain.mass;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;

/** How alternative sets of paths are joined. The same recursion then gives three answers. */
public enum Semiring {
  /** Adds the weights. */
  SUM,
  /** Adds the weights, and keeps track of the entropy. */
  ENTROPY,
  /** Keeps the heaviest. */
  BEST;

  // A term three units of scale below another is at most e^-124 of it.
  private static final DoubleDouble[] BELOW = {
    DoubleDouble.ONE, Mass.DOWN, Mass.DOWN.times(Mass.DOWN)
  };
  private static final Mass[] ONLY_ONE = {Mass.ONE};

  /** Every {@code stride}-th mass of an array. */
  public record Slice(Mass[] masses, int start, int stride) {
    public static Slice of(Mass[] masses) {
      return new Slice(masses, 0, 1);
    }

    Mass get(int index) {
      return masses[start + index * stride];
    }
  }

  public Mass total(Mass... terms) {
    return total(Slice.of(terms), terms.length);
  }

  public Mass total(Slice terms, int count) {
    return dot(terms, new Slice(ONLY_ONE, 0, 0), count);
  }

  /** Joins the products a[k]·b[k] for k below {@code count}. */
  public Mass dot(Slice a, Slice b, int count) {
    if (count == 1) {
      return a.get(0).times(b.get(0));
    }
    long top = Long.MIN_VALUE;
    for (int k = 0; k < count; k++) {
      Mass x = a.get(k);
      Mass y = b.get(k);
      if (!x.isZero() && !y.isZero()) {
        if (x.isVast() || y.isVast()) {
          return vastDot(a, b, count);
        }
        top = Math.max(top, x.scale() + y.scale());
      }
    }
    if (top == Long.MIN_VALUE) {
      return Mass.ZERO;
    }
    if (this == BEST) {
      int best = heaviest(a, b, count, top);
      return a.get(best).times(b.get(best));
    }
    return Mass.of(sum(a, b, count, top), top, this == SUM ? 0 : entropy(a, b, count, top));
  }

  private static DoubleDouble sum(Slice a, Slice b, int count, long top) {
    double high = 0;
    double low = 0;
    for (int k = 0; k < count; k++) {
      Mass x = a.get(k);
      Mass y = b.get(k);
      long gap = top - x.scale() - y.scale();
      if (gap < BELOW.length && !x.isZero() && !y.isZero()) {
        double term = x.high() * y.high();
        double error =
            DoubleDouble.productError(x.high(), y.high(), term)
                + (x.high() * y.low() + x.low() * y.high());
        if (gap > 0) {
          DoubleDouble lowered = new DoubleDouble(term, error).times(BELOW[(int) gap]);
          term = lowered.high();
          error = lowered.low();
        }
        double sum = high + term;
        low += DoubleDouble.sumError(high, term, sum) + error;
        high = sum;
      }
    }
    return DoubleDouble.sum(high, low);
  }

  // Measured against the heaviest term nothing cancels, so a tiny entropy keeps its digits.
  private static double entropy(Slice a, Slice b, int count, long top) {
    int best = heaviest(a, b, count, top);
    double unit = 1 / term(a.get(best), b.get(best), top);
    double others = 0;
    double weighted = a.get(best).entropy() + b.get(best).entropy();
    for (int k = 0; k < count; k++) {
      double ratio = term(a.get(k), b.get(k), top) * unit;
      if (k != best && ratio > 0) {
        others += ratio;
        weighted += ratio * (a.get(k).entropy() + b.get(k).entropy() - Math.log(ratio));
      }
    }
    return weighted / (1 + others) + Math.log1p(others);
  }

  private static int heaviest(Slice a, Slice b, int count, long top) {
    int best = 0;
    double largest = 0;
    for (int k = 0; k < count; k++) {
      double term = term(a.get(k), b.get(k), top);
      if (term > largest) {
        largest = term;
        best = k;
      }
    }
    return best;
  }

  private static double term(Mass x, Mass y, long top) {
    long gap = top - x.scale() - y.scale();
    return gap >= 0 && gap < BELOW.length ? x.high() * y.high() * BELOW[(int) gap].high() : 0;
  }

  /** Brings the terms down to ordinary scales, joins them there, and moves the result back. */
  private Mass vastDot(Slice a, Slice b, int count) {
    Mass[] terms = new Mass[count];
    Arrays.setAll(terms, k -> a.get(k).times(b.get(k)));
    BigInteger top =
        Arrays.stream(terms)
            .filter(term -> !term.isZero())
            .map(Mass::exactScale)
            .max(Comparator.naturalOrder())
            .orElseThrow();
    for (int k = 0; k < count; k++) {
      Mass lowered = terms[k].shifted(top.negate());
      terms[k] = lowered.isVast() ? Mass.ZERO : lowered;
    }
    return total(terms).shifted(top);
  }
}
