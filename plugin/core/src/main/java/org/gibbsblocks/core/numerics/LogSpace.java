package org.gibbsblocks.core.numerics;

/** Sums of numbers held as logarithms, where -Infinity is zero. */
public final class LogSpace {
  private LogSpace() {}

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
