package org.gibbsblocks.core.sbm.law;

/** Turns a hazard, which is the rate of a Poisson count, into the probability of an edge. */
public final class Hazard {
  private Hazard() {}

  /** 1 - exp(-rate) to 14 digits. {@code Math.expm1} takes several times as long. */
  public static double probability(double rate) {
    if (rate > 0.02) {
      return 1 - Math.exp(-rate);
    }
    double tail = 1 / 24.0 - rate * (1 / 120.0 - rate * (1 / 720.0 - rate * (1 / 5040.0)));
    return rate * (1 - rate * (0.5 - rate * (1 / 6.0 - rate * tail)));
  }
}
