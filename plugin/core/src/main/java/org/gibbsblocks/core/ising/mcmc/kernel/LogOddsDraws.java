package org.gibbsblocks.core.ising.mcmc.kernel;

import java.util.stream.IntStream;

/** Bernoulli draws from log odds. A table settles all but one in a thousand without an exp. */
final class LogOddsDraws {
  private static final int TABLE_BITS = 10;
  private static final int BINS = 1 << TABLE_BITS;

  /** Past these log odds, the other outcome is rarer than a 53-bit uniform number can show. */
  private static final double CERTAIN = 40;

  private static final double[] LOGITS =
      IntStream.rangeClosed(0, BINS)
          .mapToDouble(bin -> StrictMath.log((double) bin / (BINS - bin)))
          .map(logit -> Math.max(-CERTAIN, Math.min(CERTAIN, logit)))
          .toArray();

  private LogOddsDraws() {}

  static double probability(double logOdds) {
    return 1 / (1 + StrictMath.exp(-logOdds));
  }

  /** 1 where the bits, read as a fraction, are below the probability; else 0. */
  static int draw(double logOdds, long bits) {
    int bin = (int) (bits >>> (Long.SIZE - TABLE_BITS));
    double belowTop = LOGITS[bin + 1] - logOdds;
    if ((logOdds - LOGITS[bin]) * belowTop >= 0) {
      return (bits >>> 11) * 0x1p-53 < probability(logOdds) ? 1 : 0;
    }
    // The sign bit, because a branch here would be mispredicted half of the time.
    return (int) (Double.doubleToRawLongBits(belowTop) >>> 63);
  }
}
