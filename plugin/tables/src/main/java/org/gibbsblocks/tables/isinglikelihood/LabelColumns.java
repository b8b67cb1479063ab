package org.gibbsblocks.tables.isinglikelihood;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.StateLabels;
import org.gibbsblocks.tables.ising.StateSpec;

/** Finds the columns of a grid or of items that label the rows, from the table's first rows. */
final class LabelColumns {
  static final String REMEDY =
      "If the column is no part of the data, list those that are in the setting item-columns.";

  private static final Pattern LABEL_NAME =
      Pattern.compile("row(names?|id|no|number)?|index|label|name|unnamed:?\\d*|id");

  private static final Pattern RESPONDENT_NAME =
      Pattern.compile("(sample|respondent|subject|person|participant|case)(id|no|number)?");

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

  static boolean isNamedAsOne(Field field) {
    return LABEL_NAME.matcher(Names.fold(field.name())).matches() || namesRespondents(field);
  }

  static boolean namesRespondents(Field field) {
    return RESPONDENT_NAME.matcher(Names.fold(field.name())).matches();
  }

  /** The columns that are labels beyond doubt. Refuses one that may be a label or data. */
  static List<Field> among(List<Field> fields, List<Row> rows, StateSpec states) {
    List<Field> labels = new LabelColumns(fields, rows, states).certain();
    List<Field> rest = fields.stream().filter(field -> !labels.contains(field)).toList();
    new LabelColumns(rest, rows, states).refuseDoubtful();
    return labels;
  }

  private List<Field> certain() {
    long inRepeats =
        columns.stream()
            .filter(column -> !column.neverRepeat() && !isNamedAsOne(column.field))
            .flatMap(column -> column.distinct.stream())
            .distinct()
            .count();
    // One more than the states may be a slip of the pen, and is named as such later.
    long tooMany = 2L + states.known().orElse((int) Math.max(FEW_STATES, inRepeats));
    return columns.stream()
        .filter(
            column ->
                isNamedAsOne(column.field)
                    ? column.distinct.size() >= Math.min(tooMany, column.keys.size())
                    : column.neverRepeat() && column.distinct.size() >= tooMany)
        .map(Values::field)
        .toList();
  }

  private void refuseDoubtful() {
    Map<String, Long> stems =
        columns.stream()
            .collect(Collectors.groupingBy(column -> stem(column.field), Collectors.counting()));
    for (Values column : columns) {
      long own =
          column.distinct.stream().filter(key -> columnsWith.getOrDefault(key, 0) == 1).count();
      boolean oddName = stems.size() == 2 && stems.getOrDefault(stem(column.field), 0L) == 1;
      boolean mostlyOwn = own > 2 && 2 * own > column.distinct.size();
      boolean numbering = column.countUp() && (oddName || (states.isPotts() && own > 0));
      if (columns.size() > 2 && (mostlyOwn || numbering)) {
        throw column
            .field
            .header()
            .refusal(
                String.format(
                    "the column %s, with the values %s, does not look like the others. List the"
                        + " columns that hold states in the setting item-columns, with or without"
                        + " it.",
                    Names.quote(column.field.name()), Names.quote(column.distinct)));
      }
    }
  }

  private static String stem(Field field) {
    return Names.fold(field.name()).replaceAll("\\d", "");
  }

  private static Values values(Field field, List<Row> rows) {
    List<String> keys = rows.stream().filter(row -> !field.isMissing(row)).map(field::key).toList();
    Set<String> meanings = new LinkedHashSet<>();
    keys.forEach(key -> meanings.add(StateLabels.meaning(key, false)));
    return new Values(field, keys, meanings);
  }
}
