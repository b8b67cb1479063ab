package org.gibbsblocks.tables.data;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The words for yes and no, in any case. */
public final class Booleans {
  /** In pairs: no, then yes. */
  private static final List<String> WORDS =
      List.of(
          "no",
          "yes",
          "false",
          "true",
          "n",
          "y",
          "f",
          "t",
          "off",
          "on",
          "absent",
          "present",
          "negative",
          "positive");

  private Booleans() {}

  /** What a word such as Yes, FALSE or present says; empty for any other text, and for numbers. */
  public static Optional<Boolean> ofWord(String text) {
    int index = indexOf(text);
    return index < 0 ? Optional.empty() : Optional.of(index % 2 == 1);
  }

  /** The same, and also for the numbers 1 and 0. */
  public static Optional<Boolean> of(Cell cell) {
    double number = cell.number();
    return number == 0 || number == 1 ? Optional.of(number == 1) : ofWord(cell.text());
  }

  /**
   * The cell's number, with 1 for yes and 0 for no; else NaN. Negative and positive are no amounts:
   * a negative tie is not an absent one.
   */
  public static double amount(Cell cell) {
    double number = cell.number();
    if (!Double.isNaN(number)) {
      return number;
    }
    int index = indexOf(cell.text());
    return index < 0 || index >= WORDS.indexOf("negative") ? Double.NaN : index % 2;
  }

  /** The word that goes with this one, in lower case: no for Yes, present for absent. */
  public static Optional<String> opposite(String word) {
    int index = indexOf(word);
    return index < 0 ? Optional.empty() : Optional.of(WORDS.get(index ^ 1));
  }

  private static int indexOf(String text) {
    return WORDS.indexOf(Names.trim(text).toLowerCase(Locale.ROOT));
  }
}
