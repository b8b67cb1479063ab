package org.gibbsblocks.tables.isinglikelihood;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Names that differ by a number alone, as V1, V10 and V2 do after sorting them as text. */
final class Numbering {
  private static final Pattern NUMBERED =
      Pattern.compile("(\\D*?)((?:^-)?\\d++(?:\\.\\d++)?+)(\\D*+)");

  private Numbering() {}

  /** Each name's rank by its number, where the numbers neither rise nor fall throughout. */
  static Optional<int[]> ranksIfJumbled(List<String> names) {
    List<Matcher> matches = names.stream().map(NUMBERED::matcher).filter(Matcher::matches).toList();
    double[] numbers = matches.stream().mapToDouble(m -> Double.parseDouble(m.group(2))).toArray();
    double[] sorted = Arrays.stream(numbers).distinct().sorted().toArray();
    if (sorted.length < names.size()
        || matches.stream().map(m -> List.of(m.group(1), m.group(3))).distinct().count() > 1) {
      return Optional.empty();
    }
    int[] ranks = Arrays.stream(numbers).mapToInt(n -> Arrays.binarySearch(sorted, n)).toArray();
    boolean inOrder =
        IntStream.range(1, ranks.length).allMatch(k -> Math.abs(ranks[k] - ranks[k - 1]) == 1);
    return inOrder ? Optional.empty() : Optional.of(ranks);
  }

  /** Whether the numbers, in any order, are one step apart. */
  static boolean isEven(List<Double> numbers) {
    double[] sorted = numbers.stream().mapToDouble(Double::doubleValue).sorted().toArray();
    double step = (sorted[sorted.length - 1] - sorted[0]) / (sorted.length - 1);
    return IntStream.range(1, sorted.length)
        .allMatch(k -> Math.abs(sorted[k] - sorted[k - 1] - step) < step / 20);
  }
}
