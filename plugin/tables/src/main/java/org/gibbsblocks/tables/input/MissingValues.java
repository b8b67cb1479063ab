package org.gibbsblocks.tables.input;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;

/**
 * The codes that the user says stand for no value, and the test for one that they did not name.
 *
 * @param complete whether the user says that no other value is a code
 */
public record MissingValues(Set<String> words, Set<Double> numbers, boolean complete) {
  public static final String KEY = "missing-values";
  public static final MissingValues DEFAULT = parse("");

  private static final String NO_OTHERS = "none";

  // What spreadsheets, statistics programs and people write where there is no number.
  private static final Pattern NO_NUMBER =
      Pattern.compile(
          "[-–—.?*_%]+|#.+[!?]|#?n[/.]?a\\.?|<na>|-?nan|null|nil|\\\\n|missing|no[ _-]?data|unknown",
          Pattern.CASE_INSENSITIVE);

  // The no-data codes of rasters and surveys.
  private static final Pattern CODE = Pattern.compile("-?(9*[789]|8+|7+|6{2,})|25[45]|-12[78]");

  /** From a list such as "-9999, ., n/a". */
  public static MissingValues parse(String list) {
    Set<String> words =
        Pattern.compile("[,;]")
            .splitAsStream(list)
            .map(MissingValues::plain)
            .filter(word -> !word.isEmpty())
            .collect(Collectors.toSet());
    boolean complete = words.remove(NO_OTHERS);
    Set<Double> numbers =
        words.stream()
            .map(word -> Numbers.parse(word, '.') + 0.0)
            .filter(number -> !number.isNaN())
            .collect(Collectors.toSet());
    return new MissingValues(Set.copyOf(words), Set.copyOf(numbers), complete);
  }

  /** Whether the cell holds one of the user's codes. */
  public boolean contains(Cell cell) {
    return !words.isEmpty()
        && (numbers.contains(cell.number() + 0.0) || words.contains(plain(cell.text())));
  }

  /** Whether the text, among numbers, can only mean that there is none: ".", "NaN", "#DIV/0!". */
  public static boolean meansNoNumber(String text) {
    return NO_NUMBER.matcher(Names.trim(text)).matches();
  }

  /**
   * Among the distinct values of a column of classes, one that looks like a code for no value: a
   * lone word among numbers, a word for no value among words, or a number far from the others.
   */
  public Optional<String> suspectAmong(Collection<String> classes) {
    if (complete) {
      return Optional.empty();
    }
    List<String> words =
        classes.stream().filter(key -> Double.isNaN(number(key))).sorted().toList();
    List<String> numbered =
        classes.stream()
            .filter(key -> !Double.isNaN(number(key)))
            .sorted((left, right) -> Double.compare(number(left), number(right)))
            .toList();
    if (numbered.size() >= 2 && !words.isEmpty() && words.size() <= numbered.size()) {
      // "3+" and "<1" are the open ends of a scale.
      Optional<String> word =
          words.stream().filter(key -> !key.matches("[<>≤≥]=? ?\\d+|\\d+\\+")).findFirst();
      if (word.isPresent()) {
        return word;
      }
    }
    // A lone "-" is a class where "+" is one.
    Optional<String> word =
        words.stream()
            .filter(key -> meansNoNumber(key) && !(key.equals("-") && words.contains("+")))
            .findFirst();
    if (word.isPresent() && classes.size() > 2) {
      return word;
    }
    if (numbered.size() == 1 && words.size() >= 2 && isLoudCode(numbered.get(0))) {
      return Optional.of(numbered.get(0));
    }
    return outlier(numbered);
  }

  /** What to tell the user about a value that {@link #suspectAmong} found. */
  public static String advice(String suspect) {
    return String.format(
        "%s looks like a code for no value. If it is one, put it in the setting %s. If it is a"
            + " real class, put the word %s there.",
        Names.quote(suspect), KEY, NO_OTHERS);
  }

  /** Codes come singly or in runs, such as 97, 98, 99, at either end and beyond a wide gap. */
  private static Optional<String> outlier(List<String> sorted) {
    int count = sorted.size();
    // -1, 0, 1 is a scale, and so is any with more negative values.
    if (count > 2 && number(sorted.get(0)) == -1 && number(sorted.get(1)) >= (count > 3 ? 0 : 1)) {
      return Optional.of(sorted.get(0));
    }
    for (int kept = count - 1; kept >= Math.max(1, count - 4); kept--) {
      if (standsApart(sorted.get(kept), sorted.subList(0, kept))) {
        return Optional.of(sorted.get(kept));
      }
      if (standsApart(sorted.get(count - kept - 1), sorted.subList(count - kept, count))) {
        return Optional.of(sorted.get(count - kept - 1));
      }
    }
    return Optional.empty();
  }

  private static boolean standsApart(String key, List<String> others) {
    double value = number(key);
    double least = number(others.get(0));
    double most = number(others.get(others.size() - 1));
    double gap = Math.max(least - value, value - most);
    if (others.size() == 1) {
      return isLoudCode(key) && gap > 10;
    }
    double step = (most - least) / (others.size() - 1);
    boolean code = CODE.matcher(Numbers.format(value)).matches();
    return gap > 20 * (most - least) || (code && gap >= 3 * step);
  }

  /** A code even beside a single class, unlike the 255 of a black and white image. */
  private static boolean isLoudCode(String key) {
    return Numbers.format(number(key)).matches("-9{2,}|9{3,}") || number(key) < -30_000;
  }

  private static double number(String key) {
    return Numbers.parse(key, '.');
  }

  private static String plain(String text) {
    return Names.trim(text).toLowerCase(Locale.ROOT);
  }
}
