package org.gibbsblocks.tables.sbm;

import java.util.Optional;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.read.EdgeList;

/** Reads cells that must lie in a range. */
public final class BoundedCells {
  /** Weights and parameters beyond this size would overflow when squared and summed. */
  public static final double LARGEST = EdgeList.LARGEST_WEIGHT;

  private BoundedCells() {}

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

  static boolean flag(Field field, Row row) {
    return Booleans.of(field.cell(row)).orElseGet(() -> field.whole(row, 0, 1) == 1);
  }
}
