package org.gibbsblocks.tables.ising.layout;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/** Which column of the data table plays which role, as far as settings, model and names tell. */
public sealed interface DataColumns permits LongColumns, WideColumns {
  /** The types that the outputs of a fit take from these columns. */
  SiteTypes types();

  /** The setting, else the model table, else the name; else it refuses. */
  static DataColumns resolve(
      ColumnRoles roles,
      Headers headers,
      Settings settings,
      ModelSpec model,
      Consumer<String> warn) {
    model.fitted().remind(roles, DataSettings.SITE_COLUMNS.settings());
    model.fitted().remind(roles, List.of(DataSettings.FREQUENCY_COLUMN));
    LayoutResolver layouts = new LayoutResolver(headers, settings);
    DataLayout layout =
        headers.has(DataSettings.MODEL) ? layouts.resolve(model) : layouts.resolveOrItems(model);
    if (layout != DataLayout.SITES) {
      return WideColumns.of(roles, settings, layout, model);
    }
    if (settings.get(DataSettings.VALUE_COLUMN).isEmpty()) {
      model.fitted().remindOfValue(roles, DataSettings.VALUE_COLUMN);
    }
    SiteColumns.Found places =
        DataSettings.SITE_COLUMNS.resolve(
            roles, model, headers.has(IsingSettings.GRAPH), LayoutResolver.HINT);
    return headers.has(DataSettings.MODEL)
        ? LongColumns.toEvaluate(roles, places, model, warn)
        : LongColumns.toFit(roles, places);
  }

  /** For a node that chooses the values itself: a row for each site has only its places so far. */
  static DataColumns placesOf(
      ColumnRoles roles, Headers headers, Settings settings, ModelSpec model) {
    DataLayout layout = new LayoutResolver(headers, settings).resolve(model);
    if (layout != DataLayout.SITES) {
      return WideColumns.of(roles, settings, layout, model);
    }
    SiteColumns.Found places =
        DataSettings.SITE_COLUMNS.resolve(roles, model, false, LayoutResolver.HINT);
    return new LongColumns(places, Optional.empty(), false, Optional.empty(), roles.unused());
  }
}
