package org.gibbsblocks.tables.ising.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The roles of the columns in a grid or in items. Names settle some, and the first rows the rest.
 *
 * @param values those that hold states or, until they are {@code settled}, may hold them
 * @param row the coordinate of a grid's row
 */
public record WideColumns(
    ColumnRoles roles,
    DataLayout layout,
    List<Field> values,
    boolean settled,
    Optional<Field> sample,
    Optional<Field> row,
    Optional<Field> frequency)
    implements DataColumns {
  /** A number in a name that an integer column could not hold. */
  private static final Pattern REAL = Pattern.compile("\\d\\.\\d|\\d{10}");

  static WideColumns of(ColumnRoles roles, Settings settings, DataLayout layout, ModelSpec model) {
    Header header = roles.header();
    SiteColumns sites = DataSettings.SITE_COLUMNS;
    boolean grid = layout == DataLayout.GRID;
    List<Field> stated = DataSettings.ITEM_COLUMNS.get(header, settings);
    if (stated.isEmpty()) {
      stated = model.fitted().columns(DataSettings.ITEM_COLUMNS, header);
    }
    if (stated.isEmpty() && !grid) {
      stated = itemsOf(model, header);
    }
    stated.forEach(field -> roles.assign(role(layout), field));
    // Elsewhere a synonym could be an item, or a spreadsheet's column R or Y.
    boolean pivoted = header.schema().names().stream().anyMatch(NumberedNames::isPivoted);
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
    return new WideColumns(roles, layout, values, !chosen.isEmpty(), sample, row, frequency);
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
  public static List<Field> identifiers(List<Field> fields) {
    List<Field> plain = fields.stream().filter(ColumnNames::isRespondent).toList();
    return plain.isEmpty() ? fields.stream().filter(ColumnNames::isLabel).toList() : plain;
  }

  public static String role(DataLayout layout) {
    return layout == DataLayout.GRID ? "Grid" : "Items";
  }

  /** Ask before the rows are read, which gives more columns a role. */
  @Override
  public SiteTypes types() {
    List<Field> names =
        sample
            .map(List::of)
            .orElseGet(() -> layout == DataLayout.GRID ? List.of() : identifiers(roles.unused()));
    List<Field> states =
        values.stream()
            .filter(field -> !ColumnNames.isLabel(field) && !ColumnNames.isPlace(field))
            .toList();
    return placeTypes(roles.header(), row)
        .withSample(sampleType(names, ColumnType.LONG))
        .withValue(SiteTypes.valueType(states, ColumnType.TEXT));
  }

  /** Those of a wide table, whose coordinates are counted, or stand in the columns' names. */
  static SiteTypes placeTypes(Header header, Optional<Field> row) {
    boolean real = header.schema().names().stream().anyMatch(name -> REAL.matcher(name).find());
    ColumnType named = real ? ColumnType.REAL : ColumnType.INT;
    return new SiteTypes(
        ColumnType.LONG, SiteTypes.keyType(row, named), named, ColumnType.TEXT, ColumnType.TEXT);
  }

  static ColumnType sampleType(List<Field> names, ColumnType without) {
    return names.stream()
        .map(field -> SiteTypes.keyType(Optional.of(field), without))
        .reduce((one, other) -> one == other ? one : ColumnType.TEXT)
        .orElse(without);
  }
}
