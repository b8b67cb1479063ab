package org.gibbsblocks.core.numerics;

/** Sums of numbers held as logarithms, where -Infinity is zero. */
public final class LogSpace {
  private LogSpace() {}

  /** Returns log(exp(a) + exp(b)). */
  public static double add(double a, double b) {
    double larger = Math.max(a, b);
    return Double.isInfinite(larger) ? larger : larger + Math.log1p(Math.exp(-Math.abs(a - b)));
  }

  /** Returns log of the sum of exp(term). */
  public static double sum(double[] terms) {
    double largest = Double.NEGATIVE_INFINITY;
    for (double term : terms) {
      largest = Math.max(largest, term);
    }
    if (Double.isInfinite(largest)) {
      return largest;
    }
    double sum = 0;
    for (double term : terms) {
      sum += Math.exp(term - largest);
    }
    return largest + Math.log(sum);
  }
}
