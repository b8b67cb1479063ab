package org.gibbsblocks.core.numerics;

/**
 * Ratios of gamma functions as logarithms, right to about 1e-9 of their size even where each
 * logarithm is huge.
 */
public final class LogGamma {
  /** From here on, three terms of Stirling's series are enough. */
  private static final double STIRLING = 7;

  private static final int FEW = 8;

  private LogGamma() {}

  /** log Γ(x + steps) - log Γ(x), for x over 0 and steps from 0. */
  public static double rising(double x, double steps) {
    if (steps == 0) {
      return 0;
    }
    if (isShort(x, steps)) {
      double middle = x + (steps - 1) / 2;
      return steps * Math.log(middle) - bend(middle, steps);
    }
    if (steps <= FEW && steps == Math.rint(steps)) {
      double product = x;
      for (int step = 1; step < steps; step++) {
        product *= x + step;
      }
      return Math.log(product);
    }
    double shifted = x;
    double below = 1;
    double above = 1;
    for (; shifted < STIRLING; shifted++) {
      below *= shifted;
      above *= shifted + steps;
    }
    double end = shifted + steps;
    return (shifted - 0.5) * logOfRatio(shifted, steps)
        + steps * (Math.log(end) - 1)
        + (series(end) - series(shifted))
        + (x < STIRLING ? Math.log(below / above) : 0);
  }

  /** log B(a + moreA, b + moreB) - log B(a, b). */
  public static double betaRatio(double a, double b, double moreA, double moreB) {
    double onA = moreA > 0 ? moreA : 0;
    double onB = moreB > 0 ? moreB : 0;
    // A search mostly adds absent edges to a sparse cell.
    if (onA == 0 && isShort(b, a)) {
      double middle = b + (a - 1) / 2;
      return bend(middle + onB, a) - bend(middle, a) - a * logOfRatio(middle, onB);
    }
    return a + onA <= b + onB
        ? rising(a, onA) + rising(b, a) - rising(b + onB, a + onA)
        : rising(b, onB) + rising(a, b) - rising(a + onA, b + onB);
  }

  /** log((x + more) / x): as exact as log1p, which is several times slower. */
  public static double logOfRatio(double x, double more) {
    if (Math.abs(more) > 0.1 * x) {
      return Math.log((x + more) / x);
    }
    double y = more / (2 * x + more);
    double z = y * y;
    return y * (2 + z * (2 / 3.0 + z * (0.4 + z * (2 / 7.0 + z * (2 / 9.0 + z * (2 / 11.0))))));
  }

  private static boolean isShort(double x, double steps) {
    return steps + 1 < 0.1 * x;
  }

  /** How far a short rise falls below steps times the logarithm of its middle. */
  private static double bend(double middle, double steps) {
    double inverse = 1 / (middle * middle);
    double square = steps * steps;
    return steps * (square - 1) * inverse * (1 / 24.0 + (3 * square - 7) * inverse * (1 / 960.0));
  }

  private static double series(double x) {
    double inverse = 1 / x;
    double square = inverse * inverse;
    return inverse * (1 / 12.0 - square * (1 / 360.0 - square * (1 / 1260.0)));
  }
}
