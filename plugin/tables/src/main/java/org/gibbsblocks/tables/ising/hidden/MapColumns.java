package org.gibbsblocks.tables.ising.hidden;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.layout.ColumnNames;
import org.gibbsblocks.tables.ising.layout.DataColumns;
import org.gibbsblocks.tables.ising.layout.LongColumns;
import org.gibbsblocks.tables.ising.layout.WideColumns;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The roles of the data's columns, as far as names and settings tell.
 *
 * @param values the channels, or the columns of a grid
 * @param settled whether all of them hold values. Else the rows must tell which do.
 */
record MapColumns(DataColumns layout, List<Field> values, boolean settled) {
  static MapColumns of(ColumnRoles roles, Headers headers, Settings settings) {
    Header header = roles.header();
    List<Field> stated =
        Stream.concat(
                roles.stated(SegmenterSettings.VALUE_COLUMN).stream(),
                SegmenterSettings.CHANNELS.get(header, settings).stream())
            .distinct()
            .toList();
    DataColumns layout =
        DataColumns.placesOf(roles, headers, settings, SegmenterSettings.outline(settings));
    if (layout instanceof WideColumns wide) {
      List<Field> values =
          wide.values().stream().filter(f -> wide.settled() || !ColumnNames.isLabel(f)).toList();
      if (wide.layout() == DataLayout.ITEMS
          && values.stream().anyMatch(f -> LatticeSites.placeOf(Keys.of(f.name())).isEmpty())) {
        throw noMap(header);
      }
      return new MapColumns(layout, values, wide.settled());
    }
    SiteColumns.Found places = ((LongColumns) layout).places();
    if (!places.hasCoordinates()) {
      throw noMap(header);
    }
    if (stated.stream().anyMatch(places.all()::contains)) {
      throw header.refusal(
          "a column that says where a site is cannot be its value too. Change value-column or channels.");
    }
    if (!stated.isEmpty()) {
      return new MapColumns(layout, stated, true);
    }
    List<Field> left =
        header
            .find("Value")
            .filter(roles.unused()::contains)
            .map(List::of)
            .orElseGet(
                () ->
                    roles.unused().stream()
                        .filter(field -> !ColumnNames.isLabel(field) && !ColumnNames.isPlace(field))
                        .toList());
    if (left.isEmpty()) {
      throw header.lacks(
          "no Value column was found. "
              + header.listing()
              + " Choose it with the setting value-column.");
    }
    return new MapColumns(layout, left, left.size() == 1);
  }

  static Refusal noMap(Header header) {
    return header.lacks(
        "its sites have no Row and Column. "
            + header.listing()
            + " Choose them with the settings row-column and column-column or, if the table is the"
            + " map itself, set layout to grid.");
  }

  boolean isBySite() {
    return layout instanceof LongColumns;
  }

  /** The channels' names where the columns alone settle them; none for the one of a grid. */
  Optional<List<String>> channelNames() {
    if (!isBySite()) {
      return Optional.of(List.of());
    }
    return settled ? Optional.of(values.stream().map(Field::name).toList()) : Optional.empty();
  }
}
