package org.gibbsblocks.test.benchmark;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/**
 * A line of the table.
 *
 * @param answers both sides' answers, in words
 */
record Line(
    String ours,
    String against,
    String ratio,
    String target,
    boolean met,
    String answers,
    boolean agree) {
  static final String HEADER =
      "| work | ours | against | ratio | target | answers |\n|---|---|---|---|---|---|";

  /** A line whose peer is absent. */
  static Line alone(Timing ours, Peer peer) {
    return new Line(
        duration(ours.seconds()), peer.name() + " is not installed", "", "", true, "", true);
  }

  /** A line whose target is to be so many times faster. */
  static Line faster(
      Timing ours, String name, Timing other, double target, String answers, boolean agree) {
    double ratio = other.seconds() / ours.seconds();
    return new Line(
        duration(ours.seconds()),
        name + ": " + duration(other.seconds()),
        times(ratio),
        times(target),
        ratio >= target,
        answers,
        agree);
  }

  /** A line whose target is to take at most so many times as long as something else. */
  static Line atMost(
      double seconds, String name, double other, double target, String answers, boolean agree) {
    return new Line(
        duration(seconds),
        name + ": " + duration(other),
        times(seconds / other),
        "at most " + times(target),
        seconds / other <= target,
        answers,
        agree);
  }

  String format(String work) {
    return String.format(
        Locale.ROOT,
        "| %s | %s | %s | %s | %s | %s |",
        work,
        ours,
        against,
        ratio,
        met ? target : target + ": **missed**",
        agree ? answers : answers + ": **differ**");
  }

  static String duration(double seconds) {
    return seconds < 1 ? digits(1000 * seconds, 3) + " ms" : digits(seconds, 3) + " s";
  }

  static String times(double ratio) {
    return digits(ratio, 3) + " x";
  }

  static String digits(double value, int count) {
    return BigDecimal.valueOf(value)
        .round(new MathContext(count))
        .stripTrailingZeros()
        .toPlainString();
  }
}
