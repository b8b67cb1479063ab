package org.gibbsblocks.test.docs;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The decimal numbers that a passage quotes, against those that a command wrote. */
final class QuotedNumbers {
  // Not a version such as 0.1.0, nor part of a name.
  private static final Pattern QUOTED =
      Pattern.compile("(?<![\\w.])-?\\d+\\.\\d+(e-?\\d+)?(?!\\w|\\.\\d|%)");
  private static final Pattern WRITTEN = Pattern.compile("-?\\d+(\\.\\d+)?([eE]-?\\d+)?");

  private QuotedNumbers() {}

  /** The passage's numbers to which no written number rounds. Code in backticks is passed over. */
  static List<String> notAmong(String passage, String written) {
    double[] numbers =
        WRITTEN
            .matcher(written)
            .results()
            .mapToDouble(n -> Double.parseDouble(n.group()))
            .toArray();
    return QUOTED
        .matcher(passage.replaceAll("`[^`]*`", ""))
        .results()
        .map(MatchResult::group)
        .filter(quoted -> !roundsFromAny(new BigDecimal(quoted), numbers))
        .toList();
  }

  private static boolean roundsFromAny(BigDecimal quoted, double[] numbers) {
    double half = quoted.ulp().doubleValue() / 2;
    for (double number : numbers) {
      if (Math.abs(number - quoted.doubleValue()) <= half * (1 + 1e-9)) {
        return true;
      }
    }
    return false;
  }
}
