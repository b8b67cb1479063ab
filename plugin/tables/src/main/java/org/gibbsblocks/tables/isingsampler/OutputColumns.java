package org.gibbsblocks.tables.isingsampler;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ModelTable;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The columns of the outputs, as the inputs' columns and the settings decide them.
 *
 * @param model the model table's Model column
 * @param sites the columns that place the rows of the sites table, where a guess finds them
 * @param carried its other columns: which of them are covariates shows only in the model's rows
 * @param counted whether places and states are sure to be whole numbers
 */
record OutputColumns(
    Layout layout,
    Optional<Field> model,
    Optional<SiteColumns.Found> sites,
    List<Field> carried,
    boolean counted) {
  static final String HINT = "The table needs a row for each site.";

  private static final Set<String> OWN_NAMES =
      Set.of("model", "sample", "inputsample", "row", "column", "node", "value");

  static OutputColumns of(Headers headers, Settings settings) {
    Optional<Field> model =
        headers.find(SamplerPorts.MODEL).flatMap(header -> ModelTable.of(header).modelColumn());
    Optional<SiteColumns.Found> sites =
        headers
            .find(SamplerPorts.SITES)
            .flatMap(
                header ->
                    SamplerSettings.SITE_COLUMNS.findEarly(
                        headers, settings, SamplerPorts.MODEL, HINT));
    SamplerSettings.FIXED_COLUMN.find(headers, settings);
    Layout layout = settings.get(SamplerSettings.LAYOUT);
    List<Field> carried = List.of();
    if (headers.has(SamplerPorts.SITES)
        && headers.has(SamplerPorts.MODEL)
        && layout == Layout.SITES) {
      carried =
          headers.get(SamplerPorts.SITES).fields().stream()
              .filter(field -> sites.stream().noneMatch(found -> found.all().contains(field)))
              .filter(field -> field.column().type() != ColumnType.OTHER)
              .filter(field -> !OWN_NAMES.contains(Names.fold(field.name())))
              .toList();
    }
    boolean counted = !headers.has(SamplerPorts.MODEL) && sites.isEmpty();
    return new OutputColumns(layout, model, sites, carried, counted);
  }

  /** All but the samples in a wide layout, whose columns are the sites. */
  Map<OutPort, Schema> known() {
    Map<OutPort, Schema> schemas = new HashMap<>();
    if (layout == Layout.SITES) {
      schemas.put(SamplerPorts.SAMPLES, samples(bySite()));
    }
    schemas.put(SamplerPorts.STATISTICS, samples(StatisticRows.COLUMNS));
    schemas.put(SamplerPorts.TERMS, samples(TermRows.COLUMNS));
    schemas.put(SamplerPorts.SUMMARY, new Schema(modelColumn()).plus(Summary.COLUMNS));
    return schemas;
  }

  /** A wide layout has no Input sample, which the next node would take for a site. */
  Schema wide(List<Column> more) {
    return new Schema(modelColumn()).plus(List.of(Column.longInteger("Sample"))).plus(more);
  }

  TableWriter startWide(TableWriter out, Draw draw) {
    return startWithModel(out, draw.model()).cell(draw.number());
  }

  /** The columns that name a sample, and then these. */
  private Schema samples(List<Column> more) {
    return wide(hasInputSamples() ? List.of(Column.text("Input sample")) : List.of()).plus(more);
  }

  /** Starts a row with the cells that name its sample. */
  TableWriter start(TableWriter out, Draw draw) {
    startWide(out, draw);
    return hasInputSamples() ? out.text(draw.inputSample()) : out;
  }

  TableWriter startWithModel(TableWriter out, String name) {
    return model.isPresent() ? out.text(name) : out;
  }

  Column coordinate(String name) {
    return counted ? Column.integer(name) : Column.real(name);
  }

  Column state(String name) {
    return counted ? Column.integer(name) : Column.text(name);
  }

  private List<Column> bySite() {
    return Stream.concat(
            Stream.of(coordinate("Row"), coordinate("Column"), Column.text("Node"), state("Value")),
            carried.stream().map(field -> Column.of(field.name(), field.column().type())))
        .toList();
  }

  private List<Column> modelColumn() {
    return model.stream().map(field -> Column.keys("Model", List.of(field.column()))).toList();
  }

  private boolean hasInputSamples() {
    return sites.flatMap(SiteColumns.Found::sample).isPresent();
  }
}
