package org.gibbsblocks.tables.ising.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Settings;

/**
 * How a fit read its data. The model table keeps it, as a guess could later read the same data in
 * another way, such as with rows and columns exchanged.
 *
 * @param valueColumn its name, for the sites layout; else empty
 * @param chosen the columns that settings named, by the setting's key
 * @param missingValues the codes for no value, as the setting lists them
 * @param method how the model was fitted, where its table says so
 */
public record FittedData(
    Optional<DataLayout> layout,
    String valueColumn,
    Map<String, List<String>> chosen,
    String missingValues,
    Optional<IsingFitOptions> method) {
  public static final FittedData NONE =
      new FittedData(Optional.empty(), "", Map.of(), "", Optional.empty());

  public static final String COMPARE_KEY = "compare-column";
  public static final String GROUPS_ROLE = "Compared groups";

  private static final List<String> DRAWN = List.of("Sample", "Row", "Column", "Node", "Value");
  private static final List<String> OF_SAMPLES = List.of("sample-column", "frequency-column");
  private static final List<String> KEYS =
      List.of(
          "row-column",
          "column-column",
          "node-column",
          "sample-column",
          "item-columns",
          "frequency-column",
          "edge-class-column",
          COMPARE_KEY);

  /** What these settings add to it. They win. */
  public FittedData with(Settings settings, Header header) {
    Map<String, List<String>> all = new LinkedHashMap<>();
    for (String key : KEYS) {
      List<String> names = settings.columnNames(key);
      all.put(key, names.isEmpty() ? chosen.getOrDefault(key, List.of()) : names);
    }
    MissingValues codes = codes(header);
    Stream<String> none = codes.complete() ? Stream.of("none") : Stream.empty();
    String list =
        Stream.concat(codes.words().stream().sorted(), none).collect(Collectors.joining(", "));
    return new FittedData(layout, valueColumn, all, list, method);
  }

  public FittedData readAs(DataLayout newLayout, String newValueColumn) {
    return new FittedData(Optional.of(newLayout), newValueColumn, chosen, missingValues, method);
  }

  public FittedData by(Optional<IsingFitOptions> newMethod) {
    return new FittedData(layout, valueColumn, chosen, missingValues, newMethod);
  }

  FittedData comparing(Field column) {
    return new FittedData(
        layout, valueColumn, Map.of(COMPARE_KEY, List.of(column.name())), missingValues, method);
  }

  /** The column that names the compared groups, where this table has it. */
  public Optional<Field> groupColumn(Header header) {
    return chosen.getOrDefault(COMPARE_KEY, List.of()).stream()
        .filter(name -> layout.isEmpty() || !(isDrawn(header) && DRAWN.contains(name)))
        .findFirst()
        .flatMap(header::find)
        .map(this::withCodes);
  }

  /** The group of a row, from the {@link #groupColumn}. */
  public static String groupOf(Field column, Row row) {
    if (column.isMissing(row)) {
      throw column.refusal(row, "the group is missing. Fill it in or remove the row.");
    }
    return Keys.asState(column.key(row));
  }

  /** Whether the table is one that Ising Sampler wrote. */
  public static boolean isDrawn(Header header) {
    return header.schema().names().containsAll(DRAWN);
  }

  /** Tells the resolver what was chosen for these settings. */
  public void remind(ColumnRoles roles, List<ColumnSetting> settings) {
    // Ising Sampler's output has columns of its own, which are not those of the fitted table.
    boolean drawn = isDrawn(roles.header());
    groupColumn(roles.header())
        .ifPresent(field -> roles.assign(GROUPS_ROLE, roles.header().field(field.index())));
    for (ColumnSetting setting : settings) {
      chosen.getOrDefault(setting.key(), List.of()).stream()
          .filter(name -> !drawn || !(OF_SAMPLES.contains(setting.key()) || DRAWN.contains(name)))
          .forEach(name -> roles.remember(setting, name));
    }
  }

  public void remindOfValue(ColumnRoles roles, ColumnSetting setting) {
    if (!valueColumn.isEmpty()) {
      roles.remember(setting, valueColumn);
    }
  }

  /** The columns that were chosen for a list, where the table has them all. */
  public List<Field> columns(ColumnListSetting setting, Header header) {
    List<String> names = chosen.getOrDefault(setting.key(), List.of());
    List<Field> fields = names.stream().flatMap(name -> header.find(name).stream()).toList();
    return fields.size() == names.size() ? fields : List.of();
  }

  /** The column, with the fit's codes for no value unless the setting gives others. */
  public Field withCodes(Field field) {
    Header header = field.header();
    return missingValues.isEmpty()
        ? field
        : new Header(header.port(), header.schema(), codes(header)).field(field.index());
  }

  private MissingValues codes(Header header) {
    MissingValues own = header.missingValues();
    return own.equals(MissingValues.DEFAULT) ? MissingValues.parse(missingValues) : own;
  }

  /** From a list such as "row-column=x|column-column=y"; empty where it is no such list. */
  static Optional<Map<String, List<String>>> parseChosen(String text) {
    Map<String, List<String>> byKey = new LinkedHashMap<>();
    for (String entry : CellLists.split(text, false)) {
      String[] parts = entry.split("=", 2);
      if (parts.length < 2 || !KEYS.contains(parts[0])) {
        return Optional.empty();
      }
      byKey.computeIfAbsent(parts[0], key -> new ArrayList<>()).add(parts[1]);
    }
    return Optional.of(byKey);
  }

  List<String> chosenEntries() {
    return chosen.entrySet().stream()
        .flatMap(entry -> entry.getValue().stream().map(name -> entry.getKey() + "=" + name))
        .toList();
  }
}
