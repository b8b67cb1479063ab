package org.gibbsblocks.tables.ising.layout;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names that differ by a number alone, as V1, V10 and V2 do, or Pivot's "23+First*(Disease)". */
public final class NumberedNames {
  private static final String NUMBER = "\\d++(?:\\.\\d++)?+";
  private static final String SIGNED = "-?" + NUMBER + "(?:E-?\\d++)?+";
  private static final List<Pattern> PIVOTED =
      List.of(
          Pattern.compile("()(" + SIGNED + ")(\\+.+)"),
          Pattern.compile("(.+\\+)(" + SIGNED + ")()"));
  private static final Pattern NUMBERED = Pattern.compile("(\\D*?)((?:^-)?" + NUMBER + ")(\\D*+)");

  private NumberedNames() {}

  /** Whether it is a name that KNIME's Pivot gives to the column for a number. */
  public static boolean isPivoted(String name) {
    return PIVOTED.stream().anyMatch(pattern -> pattern.matcher(name).matches());
  }

  /** The names' numbers, where each has one of its own and all else is the same. */
  public static Optional<double[]> of(List<String> names) {
    return Stream.concat(PIVOTED.stream(), Stream.of(NUMBERED))
        .flatMap(pattern -> numbers(names, pattern).stream())
        .findFirst();
  }

  private static Optional<double[]> numbers(List<String> names, Pattern pattern) {
    List<Matcher> matches = names.stream().map(pattern::matcher).filter(Matcher::matches).toList();
    double[] numbers = matches.stream().mapToDouble(m -> Double.parseDouble(m.group(2))).toArray();
    boolean alike =
        matches.stream().map(m -> List.of(m.group(1), m.group(3))).distinct().count() == 1;
    return Optional.of(numbers)
        .filter(all -> alike && Arrays.stream(all).distinct().count() == names.size());
  }

  /** Each number's rank, where they neither rise nor fall throughout. */
  public static Optional<int[]> ranksIfJumbled(double[] numbers) {
    double[] sorted = Arrays.stream(numbers).sorted().toArray();
    int[] ranks = Arrays.stream(numbers).mapToInt(n -> Arrays.binarySearch(sorted, n)).toArray();
    boolean inOrder =
        IntStream.range(1, ranks.length).allMatch(k -> Math.abs(ranks[k] - ranks[k - 1]) == 1);
    return inOrder ? Optional.empty() : Optional.of(ranks);
  }

  /** Whether the numbers, in any order, are one step apart. */
  public static boolean isEven(double[] numbers) {
    double[] sorted = Arrays.stream(numbers).sorted().toArray();
    double step = (sorted[sorted.length - 1] - sorted[0]) / (sorted.length - 1);
    return IntStream.range(1, sorted.length)
        .allMatch(k -> Math.abs(sorted[k] - sorted[k - 1] - step) < step / 20);
  }
}
