package org.gibbsblocks.tables.chain.sequences;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;

/**
 * Checks by its values that a table was rightly taken to have a column for each position: those
 * columns share their states, and no other column holds nothing but states.
 */
final class WideTableCheck {
  private static final int MOST_VALUES = 200;
  private static final int FEWEST_ROWS = 3;
  private static final String REMEDY =
      " If each row is a sequence, list its columns in the setting sequence-state-columns. If each"
          + " row is a position, name its column in sequence-state-column, and number the rows in a"
          + " column Position.";

  private final SequenceColumns columns;
  private final Map<Field, Set<String>> values = new LinkedHashMap<>();
  private long rows;

  WideTableCheck(SequenceColumns columns) {
    this.columns = columns;
    List<Field> positions = columns.states().fields();
    if (columns.guessed() && PositionColumns.seriesAmong(positions).isEmpty()) {
      positions.forEach(field -> values.put(field, new HashSet<>()));
    } else if (columns.guessed()) {
      columns.unused().forEach(field -> values.put(field, new HashSet<>()));
    }
  }

  void add(Row row) {
    rows++;
    values.forEach(
        (field, seen) -> {
          if (seen.size() < MOST_VALUES && !field.isMissing(row)) {
            seen.add(Keys.asState(field.keyOrEmpty(row)));
          }
        });
  }

  void finish(Predicate<String> isState) {
    values.forEach(
        (field, seen) -> {
          String name = "the column " + Names.quote(field.name());
          if (columns.unused().contains(field)) {
            if (!seen.isEmpty() && seen.stream().allMatch(isState)) {
              throw field
                  .header()
                  .refusal(name + " could be one of the positions, or not." + REMEDY);
            }
          } else if (rows >= FEWEST_ROWS && 2 * shared(field, seen) < seen.size()) {
            throw field.header().refusal(name + " has other values than the rest." + REMEDY);
          }
        });
  }

  private long shared(Field field, Set<String> seen) {
    return seen.stream()
        .filter(
            key ->
                values.entrySet().stream()
                    .anyMatch(
                        other -> !other.getKey().equals(field) && other.getValue().contains(key)))
        .count();
  }
}
