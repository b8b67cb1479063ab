package org.gibbsblocks.tables.ising.sampler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.SpinsOption;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.ModelTableReader;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The columns of the outputs, as the inputs' columns and the settings decide them.
 *
 * @param model the model table's Model column
 * @param inputSample the Sample column of the sites table, where a guess finds one
 * @param carried its other columns: which of them are covariates shows only in the model's rows
 */
record SamplerOutputColumns(
    DataLayout layout,
    Optional<Field> model,
    Optional<Field> inputSample,
    List<Field> carried,
    SiteTypes types) {
  static final String HINT = "The table needs a row for each site.";

  private static final Set<String> OWN_NAMES =
      Set.of("model", "sample", "inputsample", "row", "column", "node", "value");

  static SamplerOutputColumns of(Headers headers, Settings settings) {
    Optional<Header> model = headers.find(SamplerPorts.MODEL);
    Optional<Field> modelColumn =
        model.flatMap(header -> ModelTableReader.of(header, settings).modelColumn());
    DataLayout layout = settings.get(IsingSamplerSettings.LAYOUT);
    boolean hasGraph = headers.has(IsingSettings.GRAPH);
    boolean fitted = SiteTypes.areIn(model);
    SiteTypes own = SiteTypes.ofModel(model);
    own = fitted ? own : own.withSample(ColumnType.LONG);
    if (!headers.has(SamplerPorts.SITES)) {
      ColumnType node = own.node();
      // The graph table may add nodes to the model's.
      boolean alike =
          headers.find(IsingSettings.GRAPH).stream()
              .allMatch(
                  graph ->
                      graph.schema().columns().stream()
                          .limit(2)
                          .allMatch(end -> end.type() == node));
      return new SamplerOutputColumns(
          layout,
          modelColumn,
          Optional.empty(),
          List.of(),
          alike ? own : own.withNode(ColumnType.TEXT));
    }
    ColumnRoles roles = new ColumnRoles(headers.get(SamplerPorts.SITES), settings);
    // A model may name the columns, once it is read.
    Optional<SiteColumns.Found> sites =
        model.isEmpty() || IsingSamplerSettings.SITE_COLUMNS.areSettled(roles, hasGraph)
            ? Optional.of(
                IsingSamplerSettings.SITE_COLUMNS.resolve(roles, List.of(), hasGraph, HINT))
            : Optional.empty();
    Optional<Field> sample = sites.flatMap(SiteColumns.Found::sample);
    List<Field> carried =
        roles.header().fields().stream()
            .filter(field -> model.isPresent() && layout == DataLayout.SITES)
            .filter(field -> !sample.equals(Optional.of(field)))
            .filter(field -> field.column().type() != ColumnType.OTHER)
            .filter(field -> !OWN_NAMES.contains(Names.fold(field.name())))
            .toList();
    SiteTypes base =
        fitted ? own : SiteTypes.PLAIN.withValue(heldType(roles, own.value(), settings));
    SiteTypes types = sites.map(found -> found.types(base)).orElse(base).withSample(own.sample());
    return new SamplerOutputColumns(
        layout, modelColumn, sample, carried, fitted ? types.orPlacesOf(own) : types);
  }

  /** Held values name the states where the model doesn't. */
  private static ColumnType heldType(ColumnRoles roles, ColumnType ofModel, Settings settings) {
    List<Field> held =
        roles
            .stated(IsingSamplerSettings.FIXED_COLUMN)
            .map(List::of)
            .orElseGet(() -> roles.candidates(IsingSamplerSettings.VALUE_COLUMN));
    ColumnType type = SiteTypes.valueType(held, ofModel);
    boolean moreThanTwo =
        type == ColumnType.FLAG && settings.get(IsingSettings.SPINS) == SpinsOption.POTTS;
    return ofModel == ColumnType.TEXT || moreThanTwo ? ColumnType.TEXT : type;
  }

  /** All but the samples in a wide layout, whose columns are the sites. */
  Map<OutPort, Schema> known() {
    Map<OutPort, Schema> schemas = new HashMap<>();
    if (layout == DataLayout.SITES) {
      schemas.put(SamplerPorts.SAMPLES, samples(bySite()));
    }
    schemas.put(SamplerPorts.STATISTICS, samples(StatisticsWriter.COLUMNS));
    schemas.put(SamplerPorts.TERMS, samples(TermsWriter.COLUMNS));
    schemas.put(SamplerPorts.SUMMARY, new Schema(modelColumn()).plus(SamplerSummary.COLUMNS));
    return schemas;
  }

  /** A wide layout has no Input sample, which the next node would take for a site. */
  Schema wide(List<Column> more) {
    return new Schema(modelColumn()).plus(List.of(Column.of("Sample", types.sample()))).plus(more);
  }

  TableWriter startWide(TableWriter out, DrawnSample draw) {
    return startWithModel(out, draw.model()).cell(draw.number());
  }

  /** The columns that name a sample, and then these. */
  private Schema samples(List<Column> more) {
    return wide(inputSample.isPresent() ? List.of(Column.text("Input sample")) : List.of())
        .plus(more);
  }

  /** Starts a row with the cells that name its sample. */
  TableWriter start(TableWriter out, DrawnSample draw) {
    startWide(out, draw);
    return inputSample.isPresent() ? out.text(draw.inputSample()) : out;
  }

  TableWriter startWithModel(TableWriter out, String name) {
    return model.isPresent() ? out.text(name) : out;
  }

  Column state(String name) {
    return Column.of(name, types.value());
  }

  private List<Column> bySite() {
    List<Column> columns = new ArrayList<>(types.placeColumns());
    columns.add(state("Value"));
    carried.forEach(field -> columns.add(Column.of(field.name(), field.column().type())));
    return columns;
  }

  private List<Column> modelColumn() {
    return model.stream().map(field -> Column.keys("Model", List.of(field.column()))).toList();
  }
}
