package org.gibbsblocks.core.chain.mass;

import org.gibbsblocks.core.chain.mass.Semiring.Slice;

/**
 * The fast path of {@link Semiring#dot} for long slices that are used many times: their masses as
 * flat arrays, relative to the largest. Masses far below that one are dropped, and a product in
 * which they could matter is handed back to the plain path.
 */
final class FlatSlice {
  static final int BYTES_PER_MASS = 24;

  /** Shorter slices gain nothing. */
  static final int SHORTEST = 12;

  private static final double SMALLEST_KEPT = 1e-120;
  private static final double SMALLEST_TRUSTED = 1e-80;
  private static final double MOST_CANCELLATION = 1000;

  private final Slice masses;
  private final Mass unit;
  private final double[] high;
  private final double[] low;
  private final double[] surprise;
  private final boolean complete;

  FlatSlice(Slice masses, int count) {
    this.masses = masses;
    Mass largest = Semiring.BEST.total(masses, count);
    unit = largest.withEntropy(0);
    high = new double[count];
    low = new double[count];
    surprise = new double[count];
    boolean keptAll = true;
    for (int k = 0; k < count; k++) {
      Mass mass = masses.get(k);
      if (!mass.isZero()) {
        DoubleDouble share = mass.digitsOver(unit);
        if (share.high() >= SMALLEST_KEPT) {
          high[k] = share.high();
          low[k] = share.low();
          surprise[k] = high[k] * (mass.entropy() - Math.log(high[k]));
        } else {
          keptAll = false;
        }
      }
    }
    complete = keptAll;
  }

  Mass dot(FlatSlice other, Semiring fold) {
    if (fold == Semiring.BEST) {
      int best = heaviest(other);
      return isTrusted(high[best] * other.high[best], other)
          ? masses.get(best).times(other.masses.get(best))
          : plainDot(other, fold);
    }
    DoubleDouble sum = sum(other);
    if (!isTrusted(sum.high(), other)) {
      return plainDot(other, fold);
    }
    double entropy = 0;
    if (fold == Semiring.ENTROPY && sum.high() > 0) {
      double log = Math.log(sum.high());
      entropy = surprise(other) / sum.high() + log;
      if (entropy * MOST_CANCELLATION < 1 + Math.abs(log)) {
        return plainDot(other, fold);
      }
    }
    return Mass.of(sum, 0, entropy).times(unit).times(other.unit);
  }

  private boolean isTrusted(double result, FlatSlice other) {
    return result >= SMALLEST_TRUSTED || (complete && other.complete);
  }

  private Mass plainDot(FlatSlice other, Semiring fold) {
    return fold.dot(masses, other.masses, high.length);
  }

  private DoubleDouble sum(FlatSlice other) {
    double total = 0;
    double error = 0;
    for (int k = 0; k < high.length; k++) {
      double term = high[k] * other.high[k];
      double next = total + term;
      error +=
          DoubleDouble.sumError(total, term, next)
              + DoubleDouble.productError(high[k], other.high[k], term)
              + (high[k] * other.low[k] + low[k] * other.high[k]);
      total = next;
    }
    return DoubleDouble.sum(total, error);
  }

  private double surprise(FlatSlice other) {
    double total = 0;
    for (int k = 0; k < high.length; k++) {
      total += high[k] * other.surprise[k] + surprise[k] * other.high[k];
    }
    return total;
  }

  private int heaviest(FlatSlice other) {
    int best = 0;
    double largest = 0;
    for (int k = 0; k < high.length; k++) {
      double term = high[k] * other.high[k];
      if (term > largest) {
        largest = term;
        best = k;
      }
    }
    return best;
  }
}
