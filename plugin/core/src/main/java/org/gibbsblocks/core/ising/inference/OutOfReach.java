package org.gibbsblocks.core.ising.inference;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.gibbsblocks.core.run.Refusal;

/** No back end can answer within the tolerance, which may show only once one has tried. */
public final class OutOfReach extends Refusal {
  public static final String TOO_LARGE =
      "The likelihood is out of reach: the model is too wide for exact sums, and too large or too far from a flat map to be compressed.";

  private static final long serialVersionUID = 1L;

  /** A larger error is too rough an estimate to be offered as a tolerance. */
  private static final double LARGEST_USEFUL = 0.5;

  private final String reason;

  private OutOfReach(String reason, String remedy) {
    super(reason + " " + remedy);
    this.reason = reason;
  }

  static OutOfReach tolerance(double tolerance, double error, int rank) {
    String start =
        "The tolerance of " + rounded(tolerance) + " in Log Z is out of reach: at rank " + rank;
    return error <= LARGEST_USEFUL
        ? new OutOfReach(
            start + " the estimated error is still " + rounded(error) + ".",
            "Raise the tolerance to accept that, or choose another estimator.")
        : new OutOfReach(
            start + " the sums from the two sides of the map still disagree.",
            "Use a smaller model or weaker couplings, or choose another estimator.");
  }

  public static OutOfReach size() {
    return new OutOfReach(TOO_LARGE, "Choose another estimator.");
  }

  static OutOfReach layout() {
    return new OutOfReach(
        "The model cannot be compressed: its graph is too far from a flat map, its sites have too many states, or its couplings are too strong.",
        "Choose another estimator.");
  }

  /** The message without its remedy. */
  public String reason() {
    return reason;
  }

  private static String rounded(double value) {
    return BigDecimal.valueOf(value)
        .round(new MathContext(2, RoundingMode.UP))
        .stripTrailingZeros()
        .toString();
  }
}
