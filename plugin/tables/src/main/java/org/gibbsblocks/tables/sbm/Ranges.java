package org.gibbsblocks.tables.sbm;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;

/** Reads cells that must lie in a range. */
public final class Ranges {
  /** Weights and parameters beyond this size would overflow when squared and summed. */
  public static final double LARGEST = 1e100;

  private Ranges() {}

  public static double within(Field field, Row row, double least, double most) {
    double value = field.finite(row);
    if (value < least || value > most) {
      throw field.refusal(
          row,
          String.format(
              "%s is %s. Correct it.",
              Names.quote(field.cell(row).text()),
              value < least ? "under " + Numbers.format(least) : "over " + Numbers.format(most)));
    }
    return value;
  }

  /** NaN where the column or the value is missing. */
  static double optional(Optional<Field> field, Row row, double least, double most) {
    return field.isEmpty() || field.get().isMissing(row)
        ? Double.NaN
        : within(field.get(), row, least, most);
  }

  /** 1 for yes or true, 0 for no or false. */
  public static OptionalInt truth(String text) {
    return switch (Names.trim(text).toLowerCase(Locale.ROOT)) {
      case "true", "yes" -> OptionalInt.of(1);
      case "false", "no" -> OptionalInt.of(0);
      default -> OptionalInt.empty();
    };
  }

  static boolean flag(Field field, Row row) {
    return truth(field.cell(row).text()).orElseGet(() -> (int) field.whole(row, 0, 1)) == 1;
  }
}
