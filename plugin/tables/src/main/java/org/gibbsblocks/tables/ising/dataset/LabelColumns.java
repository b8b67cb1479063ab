package org.gibbsblocks.tables.ising.dataset;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.layout.ColumnNames;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.ising.states.StateSpec;

/** Finds the columns of a grid or of items that label the rows, from the table's first rows. */
final class LabelColumns {
  static final String REMEDY =
      "If the column is no part of the data, list those that are in the setting item-columns.";

  /** Fewer different values than this may all be Potts states. */
  private static final int FEW_STATES = 10;

  private final List<Values> columns;
  private final StateSpec states;
  private final Map<String, Integer> columnsWith = new HashMap<>();

  /** The keys that are not missing in one column. */
  private record Values(Field field, List<String> keys, Set<String> distinct) {
    boolean neverRepeat() {
      return keys.size() >= 2 && distinct.size() == keys.size();
    }

    boolean countUp() {
      double[] numbers = keys.stream().mapToDouble(key -> Numbers.parse(key, '.')).toArray();
      return neverRepeat()
          && IntStream.range(0, numbers.length).allMatch(i -> numbers[i] == numbers[0] + i);
    }
  }

  private LabelColumns(List<Field> fields, List<Row> rows, StateSpec states) {
    this.states = states;
    columns = fields.stream().map(field -> values(field, rows)).toList();
    columns.forEach(column -> column.distinct.forEach(k -> columnsWith.merge(k, 1, Integer::sum)));
  }

  /**
   * The columns that are labels beyond doubt.
   *
   * @param orPlaces whether a Region or Site is one too. In a grid it may part several maps.
   */
  static List<Field> among(List<Field> fields, List<Row> rows, StateSpec states, boolean orPlaces) {
    LabelColumns all = new LabelColumns(fields, rows, states);
    return Stream.concat(all.certain().stream(), orPlaces ? all.places().stream() : Stream.empty())
        .toList();
  }

  /** Refuses a column that may be a label or data. */
  static void refuseDoubtful(List<Field> fields, List<Row> rows, StateSpec states) {
    new LabelColumns(fields, rows, states).refuseDoubtful();
  }

  static boolean neverRepeats(Field field, List<Row> rows) {
    return values(field, rows).neverRepeat();
  }

  /** Those that are named as a place, and hold what no item does. */
  private List<Field> places() {
    List<Field> fields = columns.stream().map(Values::field).toList();
    if (fields.stream().noneMatch(ColumnNames::isPlace)) {
      return List.of();
    }
    List<Field> counts = FrequencyColumn.candidates(fields.get(0).header(), fields);
    Set<String> answers = new HashSet<>();
    columns.stream()
        .filter(
            column ->
                !ColumnNames.isPlace(column.field)
                    && !ColumnNames.isLabel(column.field)
                    && !column.neverRepeat()
                    && !counts.contains(column.field))
        .forEach(column -> answers.addAll(column.distinct));
    return columns.stream()
        .filter(
            column -> ColumnNames.isPlace(column.field) && !answers.containsAll(column.distinct))
        .map(Values::field)
        .toList();
  }

  private List<Field> certain() {
    long inRepeats =
        columns.stream()
            .filter(column -> !column.neverRepeat() && !ColumnNames.isLabel(column.field))
            .flatMap(column -> column.distinct.stream())
            .distinct()
            .count();
    // One more than the states may be a slip of the pen, and is named as such later.
    long tooMany = 2L + states.known().orElse((int) Math.max(FEW_STATES, inRepeats));
    return columns.stream()
        .filter(
            column ->
                ColumnNames.isLabel(column.field)
                    ? column.distinct.size() >= Math.min(tooMany, column.keys.size())
                    : column.neverRepeat() && column.distinct.size() >= tooMany)
        .map(Values::field)
        .toList();
  }

  private void refuseDoubtful() {
    Map<String, Long> stems =
        columns.stream()
            .collect(
                Collectors.groupingBy(
                    column -> ColumnNames.stem(column.field), Collectors.counting()));
    for (Values column : columns) {
      long own =
          column.distinct.stream().filter(key -> columnsWith.getOrDefault(key, 0) == 1).count();
      boolean oddName =
          stems.size() == 2 && stems.getOrDefault(ColumnNames.stem(column.field), 0L) == 1;
      boolean mostlyOwn = own > 2 && 2 * own > column.distinct.size();
      boolean numbering = column.countUp() && (oddName || (states.takesManyStates() && own > 0));
      if (columns.size() > 2 && (mostlyOwn || numbering || ColumnNames.isPlace(column.field))) {
        throw column
            .field
            .header()
            .refusal(
                String.format(
                    "the column %s, with the values %s, does not look like the others. List the"
                        + " columns that hold states in the setting item-columns, with or without"
                        + " it. If it counts respondents, name it in frequency-column.",
                    Names.quote(column.field.name()), Names.quote(column.distinct)));
      }
    }
  }

  private static Values values(Field field, List<Row> rows) {
    List<String> keys = rows.stream().filter(row -> !field.isMissing(row)).map(field::key).toList();
    Set<String> meanings = new LinkedHashSet<>();
    keys.forEach(key -> meanings.add(StateLabels.meaning(key, false)));
    return new Values(field, keys, meanings);
  }
}
