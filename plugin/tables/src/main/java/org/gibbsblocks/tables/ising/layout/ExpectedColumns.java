package org.gibbsblocks.tables.ising.layout;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/**
 * What the outputs take from the data's columns. It is known before any row is read.
 *
 * @param places those of data with a row for each site, which the sites output repeats
 * @param waitsForModel whether only the model's rows can tell which these are
 * @param wide whether the data are items or a grid, which only a model's rows may tell apart
 */
public record ExpectedColumns(
    Optional<SiteColumns.Found> places, SiteTypes types, boolean waitsForModel, boolean wide) {
  public static ExpectedColumns ofFit(DataColumns columns) {
    Optional<SiteColumns.Found> places =
        columns instanceof LongColumns bySite ? Optional.of(bySite.places()) : Optional.empty();
    return new ExpectedColumns(places, columns.types(), false, places.isEmpty());
  }

  /** Only what holds whatever the connected model's rows say. */
  public static ExpectedColumns ofEvaluation(Headers headers, Settings settings) {
    Optional<Header> model = headers.find(DataSettings.MODEL);
    SiteTypes own = SiteTypes.ofModel(model);
    boolean hasGraph = headers.has(IsingSettings.GRAPH);
    if (!headers.has(DataSettings.DATA)) {
      return new ExpectedColumns(
          Optional.empty(), hasGraph ? own.withNode(ColumnType.TEXT) : own, false, false);
    }
    // The data name the states of a model that doesn't.
    SiteTypes types = SiteTypes.areIn(model) ? own : SiteTypes.PLAIN.withSample(own.sample());
    ColumnRoles roles = new ColumnRoles(headers.get(DataSettings.DATA), settings);
    LayoutResolver layouts = new LayoutResolver(headers, settings);
    if (layouts.isBySiteForAnyModel()) {
      SiteColumns.Found places =
          DataSettings.SITE_COLUMNS.resolve(roles, List.of(), hasGraph, LayoutResolver.HINT);
      return new ExpectedColumns(Optional.of(places), places.types(types), false, false);
    }
    List<Field> names = roles.candidates(DataSettings.SITE_COLUMNS.sample());
    Optional<Field> row =
        roles.stated(DataSettings.SITE_COLUMNS.row()).or(() -> roles.header().find("Row"));
    List<Field> labels =
        roles.unused().stream().filter(field -> !row.equals(Optional.of(field))).toList();
    types =
        types.withSample(
            WideColumns.sampleType(
                names.isEmpty() ? WideColumns.identifiers(labels) : names, types.sample()));
    boolean waits = layouts.isBySite() && layouts.hasSiteColumns();
    return new ExpectedColumns(
        Optional.empty(),
        waits ? types : types.orPlacesOf(WideColumns.placeTypes(roles.header(), row)),
        waits,
        !waits);
  }

  /** Once the data were read for each model, by these site columns or in a wide layout. */
  public ExpectedColumns settledBy(List<Optional<SiteColumns.Found>> read) {
    if (!waitsForModel) {
      return this;
    }
    boolean alike =
        read.stream().map(own -> own.map(SiteColumns.Found::all)).distinct().count() == 1;
    Optional<SiteColumns.Found> shared = read.get(0).filter(found -> alike);
    return new ExpectedColumns(
        shared, shared.isPresent() ? types : types.withNode(ColumnType.TEXT), false, wide);
  }

  /** The last column of the outputs that may have rows for respondents, or none. */
  public List<Column> rowIdColumn() {
    return wide ? List.of(Column.text("Input RowID")) : List.of();
  }

  public void endRow(TableWriter out, String rowId) {
    (wide ? out.text(rowId) : out).endRow();
  }
}
