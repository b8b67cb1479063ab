package org.gibbsblocks.tables.ising.states;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.states.ValueCodes.Seen;

/** The levels of ordered answers, and whether the items of a table share them. */
final class OrdinalScale {
  /** Such as 0 to 10. */
  private static final int LONGEST_SHARED = 11;

  private static final Pattern NUMBERED = Pattern.compile("(-?\\d{1,9})\\s*[-–=:.)+\\s]\\D*");
  private static final String OR_ORDINAL = " If it is a real answer, set spins to ordinal.";

  /** The different values in one item's column. */
  record Item(Field field, List<Seen> values) {
    List<Double> numbers() {
      return values.stream().map(value -> number(value.key())).distinct().sorted().toList();
    }
  }

  private OrdinalScale() {}

  /** A level's place on its scale, also from a label such as "1 = never"; else NaN. */
  static double number(String key) {
    Matcher label = NUMBERED.matcher(key);
    return Numbers.parse(label.matches() ? label.group(1) : key, '.') + 0.0;
  }

  /** The levels in order, with the whole numbers between them that nobody chose. */
  static List<String> levels(List<String> keys) {
    Map<Double, String> byNumber = new TreeMap<>();
    keys.forEach(key -> byNumber.putIfAbsent(number(key), key));
    List<Double> numbers = List.copyOf(byNumber.keySet());
    long step = step(numbers);
    if (step > 0 && span(numbers) / step < IsingSettings.MOST_STATES) {
      for (long level = 0; level <= span(numbers); level += step) {
        byNumber.putIfAbsent(numbers.get(0) + level, Numbers.format(numbers.get(0) + level));
      }
    }
    return List.copyOf(byNumber.values());
  }

  /** Refuses a value that has no place of its own in the order. */
  static void requireOrder(List<Seen> values) {
    Map<Double, String> meanings = new TreeMap<>();
    for (Seen value : values) {
      if (Double.isNaN(number(value.key()))) {
        throw value.refusal(
            "is no number, so its place among the answers is not known. Number ordered answers, as"
                + " in 1 or \"1 = never\", or put it in missing-values if it means missing. For"
                + " classes that have no order, set spins to potts.");
      }
      String meaning = StateLabels.meaning(value.key(), true);
      String first = meanings.putIfAbsent(number(value.key()), meaning);
      if (first != null && !first.equals(meaning)) {
        throw value.refusal(
            "has the number of " + Names.quote(first) + ". Write each level in one way.");
      }
    }
  }

  /** Whether most items have more than two different answers. */
  static boolean isLikely(List<Item> items) {
    long many =
        items.stream()
            .map(item -> StateCoding.alike(item.values, TwoStateCoding::caselessMeaning))
            .filter(answers -> answers.size() > 2)
            .count();
    return 2 * many > items.size();
  }

  /** Refuses a value or a column that is unlike the rest. */
  static void requireShared(List<Item> items, String remedy) {
    Map<Double, List<Seen>> columnsWith = new TreeMap<>();
    for (Item item : items) {
      for (List<Seen> alike : StateCoding.alike(item.values, key -> "" + number(key))) {
        Seen first = alike.get(0);
        columnsWith.computeIfAbsent(number(first.key()), key -> new ArrayList<>()).add(first);
      }
    }
    List<Double> numbers = List.copyOf(columnsWith.keySet());
    List<List<Seen>> levels = List.copyOf(columnsWith.values());
    long step = step(numbers);
    int last = numbers.size() - 1;
    for (int end : new int[] {last, 0}) {
      Seen value = levels.get(end).get(0);
      double gap = Math.abs(numbers.get(end) - numbers.get(end == 0 ? 1 : last - 1));
      boolean code = numbers.get(end) >= 8 || numbers.get(end) < 0;
      if (levels.get(end).size() == 1 || (step > 0 && gap > (code ? 1 : 2) * step)) {
        throw value.refusal(
            "lies outside the scale that the items share. Correct it, or put it in missing-values"
                + " if it means missing. "
                + remedy
                + OR_ORDINAL);
      }
    }
    if (levels(levels.stream().map(all -> all.get(0).key()).toList()).size() > LONGEST_SHARED) {
      throw levels
          .get(last)
          .get(0)
          .refusal(
              "ends a scale of more than "
                  + LONGEST_SHARED
                  + " levels. Put measurements into classes first. "
                  + remedy
                  + OR_ORDINAL);
    }
    requireNoFlag(items, remedy);
  }

  /** Such as a respondent's sex, written 1 and 2 among answers from 1 to 5. */
  private static void requireNoFlag(List<Item> items, String remedy) {
    List<Item> sorted =
        items.stream().sorted(Comparator.comparingInt(item -> item.numbers().size())).toList();
    int usual = sorted.get(sorted.size() / 2).numbers().size();
    for (Item item : sorted) {
      if (item.numbers().size() == 2 && usual > 3) {
        throw item.field
            .header()
            .refusal(
                String.format(
                    "the column %s has only the values %s, and does not look like the others. %s If"
                        + " it is an item, set spins to ordinal.",
                    Names.quote(item.field.name()),
                    Names.quote(item.numbers().stream().map(Numbers::format).toList()),
                    remedy));
      }
    }
  }

  /** What sorted whole numbers are all multiples of apart; 0 for any others. */
  private static long step(List<Double> numbers) {
    if (!numbers.stream().allMatch(number -> Numbers.isWhole(number) && Math.abs(number) < 1e9)) {
      return 0;
    }
    return numbers.stream()
        .map(number -> BigInteger.valueOf(Math.round(number - numbers.get(0))))
        .reduce(BigInteger.ZERO, BigInteger::gcd)
        .longValue();
  }

  private static double span(List<Double> numbers) {
    return numbers.get(numbers.size() - 1) - numbers.get(0);
  }
}
