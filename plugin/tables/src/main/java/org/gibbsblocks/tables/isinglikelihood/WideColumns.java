package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The roles of the columns in a grid or in items. Names settle some, and the first rows the rest.
 *
 * @param values those that hold states or, until they are {@code settled}, may hold them
 * @param row the coordinate of a grid's row
 */
record WideColumns(
    Layout layout,
    List<Field> values,
    boolean settled,
    Optional<Field> sample,
    Optional<Field> row,
    Optional<Field> frequency) {

  /** What the settings, the model and the names say; {@code model} is empty before it is read. */
  static WideColumns byName(
      ColumnRoles roles, Settings settings, Layout layout, Optional<ModelSpec> model) {
    Header header = roles.header();
    SiteColumns sites = DataSettings.SITE_COLUMNS;
    boolean grid = layout == Layout.GRID;
    List<Field> stated = DataSettings.ITEM_COLUMNS.get(header, settings);
    if (stated.isEmpty() && model.isPresent()) {
      stated = model.get().fitted().columns(DataSettings.ITEM_COLUMNS, header);
    }
    if (stated.isEmpty() && model.isPresent() && !grid) {
      stated = itemsOf(model.get(), header);
    }
    stated.forEach(field -> roles.assign(role(layout), field));
    // Elsewhere a synonym could be an item, or a spreadsheet's column R or Y.
    boolean pivoted = header.schema().names().stream().anyMatch(Numbering::isPivoted);
    Optional<Field> row = grid ? find(roles, sites.row(), pivoted) : Optional.empty();
    Optional<Field> sample = find(roles, sites.sample(), grid || !stated.isEmpty());
    Optional<Field> frequency =
        roles
            .stated(DataSettings.FREQUENCY_COLUMN)
            .flatMap(field -> roles.find(DataSettings.FREQUENCY_COLUMN));
    if (grid && frequency.isPresent()) {
      throw DataSettings.FREQUENCY_COLUMN.about().refusal("is for items, and the table is a grid.");
    }
    Set<Field> chosen = Set.copyOf(stated);
    List<Field> values =
        chosen.isEmpty()
            ? roles.unused().stream().filter(field -> !ColumnNames.namesDraw(field)).toList()
            : header.fields().stream().filter(chosen::contains).toList();
    return new WideColumns(layout, values, !chosen.isEmpty(), sample, row, frequency);
  }

  private static Optional<Field> find(ColumnRoles roles, ColumnSetting setting, boolean bySynonym) {
    boolean plain =
        roles.stated(setting).isPresent()
            || roles.header().find(setting.role()).filter(roles.unused()::contains).isPresent();
    return plain || bySynonym ? roles.find(setting) : Optional.empty();
  }

  /** The columns that a fitted model lists; other columns are then no concern. */
  private static List<Field> itemsOf(ModelSpec model, Header header) {
    Map<String, Field> byKey = new HashMap<>();
    header.fields().forEach(field -> byKey.put(Keys.of(field.name()), field));
    List<Field> items = new ArrayList<>();
    for (String node : model.sites().listed().nodes()) {
      if (!byKey.containsKey(node)) {
        throw header.refusal(
            String.format(
                "the model's item %s is not among the columns. %s Add it, empty if it was not"
                    + " asked.",
                Names.quote(node), header.listing()));
      }
      items.add(byKey.get(node));
    }
    return items;
  }

  /** The columns that may name the respondents, where there is no Sample column. */
  static List<Field> identifiers(List<Field> fields) {
    List<Field> plain = fields.stream().filter(ColumnNames::isRespondent).toList();
    return plain.isEmpty() ? fields.stream().filter(ColumnNames::isLabel).toList() : plain;
  }

  /** Tells labels and frequencies from states by the table's first rows. */
  WideColumns byValues(List<Row> first, ColumnRoles roles, ModelSpec model, Job job) {
    boolean grid = layout == Layout.GRID;
    Function<Row, String> map =
        line -> sample.filter(field -> grid).map(field -> field.key(line)).orElse("");
    List<Row> rows =
        first.stream().filter(line -> map.apply(line).equals(map.apply(first.get(0)))).toList();
    List<Field> open = values.stream().map(model.fitted()::withCodes).toList();
    Set<Integer> labelled =
        settled
            ? Set.of()
            : LabelColumns.among(open, rows, model.states(), !grid).stream()
                .map(Field::index)
                .collect(Collectors.toSet());
    List<Field> labels = values.stream().filter(field -> labelled.contains(field.index())).toList();
    List<Field> items = values.stream().filter(field -> !labelled.contains(field.index())).toList();
    List<Field> others = settled ? roles.unused() : labels;
    Optional<Field> counts =
        grid || frequency.isPresent()
            ? frequency
            : Frequencies.find(items, others, settled, rows, job);
    List<Field> states =
        items.stream().filter(field -> !counts.equals(Optional.of(field))).toList();
    if (states.isEmpty()) {
      throw roles
          .header()
          .refusal("no column holds states. Choose them with the setting item-columns.");
    }
    if (!settled) {
      LabelColumns.refuseDoubtful(
          states.stream().map(model.fitted()::withCodes).toList(), rows, model.states());
    }
    if (grid
        && row.stream()
            .allMatch(
                field -> rows.stream().allMatch(line -> Double.isNaN(field.cell(line).number())))) {
      Stream.concat(labels.stream(), row.stream()).forEach(label -> requireOrder(label, rows));
    }
    List<String> unnamed =
        labels.stream()
            .filter(
                label ->
                    !ColumnNames.isLabel(label)
                        && !ColumnNames.isPlace(label)
                        && !counts.equals(Optional.of(label)))
            .map(Field::name)
            .toList();
    if (!unnamed.isEmpty()) {
      job.warn(
          "These columns differ in every row, and were left out: " + Names.quote(unnamed) + ".");
    }
    Optional<Field> names =
        grid || sample.isPresent()
            ? sample
            : identifiers(roles.unused()).stream()
                .filter(
                    field ->
                        settled ? LabelColumns.neverRepeats(field, rows) : labels.contains(field))
                .findFirst();
    names.ifPresent(field -> roles.assign(DataSettings.SITE_COLUMNS.sample().role(), field));
    counts.ifPresent(field -> roles.assign(DataSettings.FREQUENCY_COLUMN.role(), field));
    states.forEach(field -> roles.assign(role(layout), field));
    return new WideColumns(
        layout, states.stream().map(model.fitted()::withCodes).toList(), true, names, row, counts);
  }

  private static void requireOrder(Field label, List<Row> rows) {
    List<String> keys = rows.stream().map(label::keyOrEmpty).toList();
    Optional<double[]> numbers = Numbering.of(keys);
    boolean jumbled = numbers.flatMap(Numbering::ranksIfJumbled).isPresent();
    if (jumbled || numbers.filter(all -> !Numbering.isEven(all)).isPresent()) {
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

  private static String role(Layout layout) {
    return layout == Layout.GRID ? "Grid" : "Items";
  }
}
