package org.gibbsblocks.tables.ising.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.layout.ColumnNames;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.NumberedNames;
import org.gibbsblocks.tables.ising.layout.WideColumns;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;

/** Tells the labels and frequencies of a wide table from its states, by the table's first rows. */
final class FirstRows {
  /** Survey tools put up to this many rows of labels below the header. */
  private static final int MOST_LABEL_ROWS = 3;

  private final WideColumns named;
  private final ModelSpec model;
  private final Job job;
  private final boolean grid;

  /** In a grid, those of the first map. */
  private final List<Row> rows;

  FirstRows(List<Row> first, WideColumns named, ModelSpec model, Job job) {
    this.named = named;
    this.model = model;
    this.job = job;
    grid = named.layout() == DataLayout.GRID;
    List<Field> maps =
        Stream.of(named.sample(), model.fitted().groupColumn(named.roles().header()))
            .flatMap(Optional::stream)
            .filter(field -> grid)
            .toList();
    Function<Row, List<String>> map = row -> maps.stream().map(field -> field.key(row)).toList();
    rows = first.stream().filter(row -> map.apply(row).equals(map.apply(first.get(0)))).toList();
  }

  /** Less the rows of question texts that stand below the header. */
  static List<Row> withoutLabelRows(List<Row> first, List<Field> fields, Job job) {
    int skipped = 0;
    while (skipped < MOST_LABEL_ROWS
        && first.size() > 10
        && holdsLabels(fields, first.get(skipped), first.subList(skipped + 1, first.size()))) {
      skipped++;
    }
    if (skipped > 0) {
      job.warn("Rows below the header that hold labels, and were left out: " + skipped + ".");
    }
    return first.subList(skipped, first.size());
  }

  /** Whether it has words in all columns, and in most of them words that occur nowhere else. */
  private static boolean holdsLabels(List<Field> fields, Row row, List<Row> below) {

    if (fields.stream().anyMatch(field -> !Double.isNaN(field.cell(row).number()))) {
      return false;
    }
    Set<String> words =
        fields.stream().map(field -> field.keyOrEmpty(row)).collect(Collectors.toSet());
    words.remove("");
    int count = words.size();
    below.forEach(other -> fields.forEach(field -> words.remove(field.keyOrEmpty(other))));
    return words.size() == count && 2 * count > fields.size() && count > 1;
  }

  /** The final roles. */
  WideColumns settle() {
    ColumnRoles roles = named.roles();
    List<Field> labels = named.settled() ? List.of() : labels();
    List<Field> states = new ArrayList<>(named.values());
    states.removeAll(labels);
    Optional<Field> frequency =
        grid || named.frequency().isPresent()
            ? named.frequency()
            : FrequencyColumn.find(
                states, named.settled() ? roles.unused() : labels, named.settled(), rows, job);
    frequency.ifPresent(states::remove);
    if (states.isEmpty()) {
      throw roles
          .header()
          .refusal("no column holds states. Choose them with the setting item-columns.");
    }
    if (!named.settled()) {
      LabelColumns.refuseDoubtful(withCodes(states), rows, model.states());
    }
    if (grid
        && named.row().stream()
            .allMatch(
                field -> rows.stream().allMatch(row -> Double.isNaN(field.cell(row).number())))) {
      Stream.concat(labels.stream(), named.row().stream())
          .forEach(label -> requireOrder(label, rows));
    }
    Optional<Field> sample = grid ? named.sample() : named.sample().or(() -> identifier(labels));
    sample.ifPresent(field -> roles.assign(DataSettings.SITE_COLUMNS.sample().role(), field));
    frequency.ifPresent(field -> roles.assign(DataSettings.FREQUENCY_COLUMN.role(), field));
    states.forEach(field -> roles.assign(WideColumns.role(named.layout()), field));
    warnOfUnnamed(labels.stream().filter(roles.unused()::contains).toList());
    return new WideColumns(
        roles, named.layout(), withCodes(states), true, sample, named.row(), frequency);
  }

  private List<Field> labels() {
    return LabelColumns.among(withCodes(named.values()), rows, model.states(), !grid).stream()
        .map(Field::index)
        .distinct()
        .sorted()
        .map(named.roles().header()::field)
        .toList();
  }

  private Optional<Field> identifier(List<Field> labels) {
    return WideColumns.identifiers(named.roles().unused()).stream()
        .filter(
            field ->
                named.settled() ? LabelColumns.neverRepeats(field, rows) : labels.contains(field))
        .findFirst();
  }

  private List<Field> withCodes(List<Field> fields) {
    return fields.stream().map(model.fitted()::withCodes).toList();
  }

  private void warnOfUnnamed(List<Field> labels) {
    List<String> unnamed =
        labels.stream()
            .filter(label -> !ColumnNames.isLabel(label) && !ColumnNames.isPlace(label))
            .map(Field::name)
            .toList();
    if (!unnamed.isEmpty()) {
      job.warn(
          "These columns differ in every row, and were left out: " + Names.quote(unnamed) + ".");
    }
  }

  private static void requireOrder(Field label, List<Row> rows) {
    List<String> keys = rows.stream().map(label::keyOrEmpty).toList();
    Optional<double[]> numbers = NumberedNames.of(keys);
    boolean jumbled = numbers.flatMap(NumberedNames::ranksIfJumbled).isPresent();
    if (jumbled || numbers.filter(all -> !NumberedNames.isEven(all)).isPresent()) {
      throw label
          .header()
          .refusal(
              String.format(
                  "the column %s numbers the grid's rows %s: %s. %s a column of plain numbers in"
                      + " row-column, or remove this one.",
                  Names.quote(label.name()),
                  jumbled ? "out of order" : "with gaps",
                  Names.quote(keys),
                  jumbled ? "Sort the rows, name" : "Name"));
    }
  }
}
