package org.gibbsblocks.tables.ising.layout;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.read.ColumnRoles;

/**
 * The roles of the columns in a table with a row for each site.
 *
 * @param value empty where a model is evaluated on sites without values
 * @param valueIsStated by the setting or the model, rather than guessed
 * @param frequency where the setting or the model names one
 * @param unused the columns without a role
 */
public record LongColumns(
    SiteColumns.Found places,
    Optional<Field> value,
    boolean valueIsStated,
    Optional<Field> frequency,
    List<Field> unused)
    implements DataColumns {
  @Override
  public SiteTypes types() {
    return places
        .types(SiteTypes.PLAIN)
        .withValue(SiteTypes.valueType(value.stream().toList(), ColumnType.TEXT));
  }

  /** The Value is the one that is named, or else the only column that is left. */
  static LongColumns toFit(ColumnRoles roles, SiteColumns.Found places) {
    LongColumns columns = of(roles, places, true);
    if (columns.value.isEmpty()) {
      Header header = roles.header();
      throw header.lacks(
          String.format(
              "no Value column was found. %s Choose it with the setting value-column. %s",
              header.listing(), LayoutResolver.HINT));
    }
    return columns;
  }

  /** Another column is not taken for the one that the model was fitted to, but by its name. */
  static LongColumns toEvaluate(
      ColumnRoles roles, SiteColumns.Found places, ModelSpec model, Consumer<String> warn) {
    boolean named = !roles.candidates(DataSettings.VALUE_COLUMN).isEmpty();
    LongColumns columns = of(roles, places, model.fitted().valueColumn().isEmpty());
    if (!named && columns.value.isPresent()) {
      warn.accept(
          "The column " + Names.quote(columns.value.get().name()) + " is taken as the Value.");
    } else if (!named && !columns.unused.stream().allMatch(ColumnNames::isLabel)) {
      warn.accept(
          "No Value column was found, so there is no likelihood. If the data have one, choose it"
              + " with the setting value-column.");
    }
    return columns;
  }

  private static LongColumns of(ColumnRoles roles, SiteColumns.Found places, boolean takeTheLast) {
    Optional<Field> stated = roles.stated(DataSettings.VALUE_COLUMN);
    if (stated.isPresent() && !roles.unused().contains(stated.get())) {
      throw DataSettings.VALUE_COLUMN
          .about()
          .refusal(
              String.format(
                  "names %s, which is also a covariate or says where a site is. Choose another.",
                  Names.quote(stated.get().name())));
    }
    Optional<Field> frequency =
        roles
            .stated(DataSettings.FREQUENCY_COLUMN)
            .flatMap(field -> roles.find(DataSettings.FREQUENCY_COLUMN));
    Optional<Field> value = roles.find(DataSettings.VALUE_COLUMN);
    List<Field> left =
        roles.unused().stream().filter(field -> !ColumnNames.isLabel(field)).toList();
    if (left.size() > 1) {
      left = left.stream().filter(field -> !ColumnNames.isPlace(field)).toList();
    }
    if (value.isEmpty() && takeTheLast && left.size() == 1) {
      value = Optional.of(roles.assign(DataSettings.VALUE_COLUMN.role(), left.get(0)));
    }
    return new LongColumns(places, value, stated.isPresent(), frequency, roles.unused());
  }
}
