package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ModelTable;
import org.gibbsblocks.tables.ising.ModelWriter;
import org.gibbsblocks.tables.ising.Network;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.ising.SiteTypes;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The outputs' columns, as the inputs' columns and the settings decide them before any row is read.
 *
 * @param siteColumns those of data with a row for each site, which the sites output repeats
 * @param waitsForModel whether only the model's rows can tell which these are
 */
record Plan(
    Optional<ModelTable> models,
    Optional<SiteColumns.Found> siteColumns,
    SiteTypes types,
    boolean waitsForModel) {
  static final String SAMPLE = "Sample";

  /** A number in a name that an integer column could not hold. */
  private static final Pattern REAL = Pattern.compile("\\d\\.\\d|\\d{10}");

  static Plan of(Headers headers, Settings settings) {
    if (!headers.has(Ports.DATA) && !headers.has(Ports.MODEL)) {
      throw new Refusal("Connect data to fit a model to, a model to evaluate, or both.");
    }
    Network.configure(headers, settings);
    return headers.has(Ports.MODEL) ? toEvaluate(headers, settings) : toFit(headers, settings);
  }

  private static Plan toFit(Headers headers, Settings settings) {
    ColumnRoles roles = new ColumnRoles(headers.get(Ports.DATA), settings);
    Layout layout = new Layouts(headers, settings).resolve(Optional.empty());
    if (layout != Layout.SITES) {
      WideColumns wide = WideColumns.byName(roles, settings, layout, Optional.empty());
      List<Field> names =
          wide.sample()
              .map(List::of)
              .orElseGet(
                  () ->
                      layout == Layout.GRID ? List.of() : WideColumns.identifiers(roles.unused()));
      List<Field> values =
          wide.values().stream()
              .filter(field -> !ColumnNames.isLabel(field) && !ColumnNames.isPlace(field))
              .toList();
      SiteTypes types =
          placeTypes(roles.header(), wide.row())
              .withSample(sampleType(names, ColumnType.LONG))
              .withValue(SiteTypes.valueType(values, ColumnType.TEXT));
      return new Plan(Optional.empty(), Optional.empty(), types, false);
    }
    List<Field> covariates = DataSettings.COVARIATES.get(roles.header(), settings);
    SiteColumns.Found places =
        DataSettings.SITE_COLUMNS.resolve(
            roles, covariates, headers.has(IsingSettings.GRAPH), Layouts.HINT);
    List<Field> value = LongColumns.toFit(roles, places).value().stream().toList();
    SiteTypes types =
        SiteTypes.PLAIN.with(places).withValue(SiteTypes.valueType(value, ColumnType.TEXT));
    return new Plan(Optional.empty(), Optional.of(places), types, false);
  }

  private static Plan toEvaluate(Headers headers, Settings settings) {
    Optional<Header> model = headers.find(Ports.MODEL);
    Optional<ModelTable> table = model.map(header -> ModelTable.of(header, settings));
    SiteTypes own = SiteTypes.ofModel(model);
    boolean hasGraph = headers.has(IsingSettings.GRAPH);
    if (!headers.has(Ports.DATA)) {
      return new Plan(
          table, Optional.empty(), hasGraph ? own.withNode(ColumnType.TEXT) : own, false);
    }
    // The data name the states of a model that doesn't.
    SiteTypes types = SiteTypes.areIn(model) ? own : SiteTypes.PLAIN.withSample(own.sample());
    ColumnRoles roles = new ColumnRoles(headers.get(Ports.DATA), settings);
    Layouts layouts = new Layouts(headers, settings);
    if (layouts.isBySiteForAnyModel()) {
      SiteColumns.Found places =
          DataSettings.SITE_COLUMNS.resolve(roles, List.of(), hasGraph, Layouts.HINT);
      return new Plan(table, Optional.of(places), types.with(places), false);
    }
    List<Field> names = roles.candidates(DataSettings.SITE_COLUMNS.sample());
    Optional<Field> row =
        roles.stated(DataSettings.SITE_COLUMNS.row()).or(() -> roles.header().find("Row"));
    List<Field> labels =
        roles.unused().stream().filter(field -> !row.equals(Optional.of(field))).toList();
    types =
        types.withSample(
            sampleType(names.isEmpty() ? WideColumns.identifiers(labels) : names, types.sample()));
    boolean waits = layouts.isBySite() && layouts.hasSiteColumns();
    return new Plan(
        table,
        Optional.empty(),
        waits ? types : types.orPlacesOf(placeTypes(roles.header(), row)),
        waits);
  }

  /** Those of a wide table, whose coordinates are counted, or stand in the columns' names. */
  private static SiteTypes placeTypes(Header header, Optional<Field> row) {
    boolean real = header.schema().names().stream().anyMatch(name -> REAL.matcher(name).find());
    ColumnType named = real ? ColumnType.REAL : ColumnType.INT;
    return new SiteTypes(
        ColumnType.LONG, SiteTypes.keyType(row, named), named, ColumnType.TEXT, ColumnType.TEXT);
  }

  private static ColumnType sampleType(List<Field> names, ColumnType without) {
    return names.stream()
        .map(field -> SiteTypes.keyType(Optional.of(field), without))
        .reduce((one, other) -> one == other ? one : ColumnType.TEXT)
        .orElse(without);
  }

  /** With the site columns that the models had the data read by, where it waited for them. */
  Plan settledBy(List<Dataset> data) {
    List<Optional<List<Field>>> read =
        data.stream().map(own -> own.rows().map(rows -> rows.columns().all())).distinct().toList();
    if (!waitsForModel) {
      return this;
    }
    Optional<SiteColumns.Found> places =
        data.get(0).rows().map(Dataset.SourceRows::columns).filter(found -> read.size() == 1);
    return new Plan(
        models, places, places.isPresent() ? types : types.withNode(ColumnType.TEXT), false);
  }

  Optional<Field> modelColumn() {
    return models.flatMap(ModelTable::modelColumn);
  }

  Map<OutPort, Schema> schemas() {
    Map<OutPort, Schema> schemas = new HashMap<>();
    schemas.put(Ports.MODEL_OUT, byModel(modelColumns()));
    schemas.put(Ports.SUMMARY, byModel(summaryColumns()));
    schemas.put(Ports.SAMPLES, byModel(samplesColumns()));
    if (!waitsForModel) {
      schemas.put(Ports.SITES, sitesSchema());
    }
    return schemas;
  }

  Schema sitesSchema() {
    return byModel(sitesColumns());
  }

  private Schema byModel(List<Column> columns) {
    List<Column> all = new ArrayList<>();
    modelColumn().ifPresent(field -> all.add(Column.keys("Model", List.of(field.column()))));
    all.addAll(columns);
    return new Schema(all);
  }

  private List<Column> modelColumns() {
    return ModelWriter.columns(
        reals("Std. error", "z", "p", "Lower", "Upper", "Monte Carlo error"), types);
  }

  private static List<Column> summaryColumns() {
    List<Column> columns = new ArrayList<>(reals("Log-likelihood", "Objective", "Log Z"));
    columns.add(Column.integer("Parameters"));
    columns.addAll(reals("AIC", "BIC", "Independence statistic", "Independence p"));
    columns.add(Column.longInteger("Sites"));
    columns.add(Column.integer("Samples"));
    columns.add(Column.text("Estimator"));
    columns.add(Column.real("Penalty weight"));
    columns.add(Column.text("Method"));
    return columns;
  }

  private List<Column> sitesColumns() {
    List<Column> figures = new ArrayList<>(List.of(Column.text("State")));
    figures.addAll(reals("Probability", "Conditional probability", "Residual"));
    figures.add(Column.text("Value"));
    List<Column> places =
        siteColumns
            .map(found -> found.all().stream().map(Field::column).toList())
            .orElseGet(
                () ->
                    Stream.concat(
                            Stream.of(Column.of(SAMPLE, types.sample())),
                            types.placeColumns().stream())
                        .toList());
    return Stream.concat(
            Schema.renamedAround(places, byModel(figures).columns()).stream(), figures.stream())
        .toList();
  }

  private List<Column> samplesColumns() {
    return List.of(
        Column.of(SAMPLE, types.sample()),
        Column.real("Log probability"),
        Column.integer("Observed sites"),
        Column.real("Log Z"));
  }

  private static List<Column> reals(String... names) {
    return Stream.of(names).map(Column::real).toList();
  }
}
