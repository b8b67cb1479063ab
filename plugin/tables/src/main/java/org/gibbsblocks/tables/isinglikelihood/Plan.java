package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.ising.ModelTable;
import org.gibbsblocks.tables.ising.ModelWriter;
import org.gibbsblocks.tables.ising.Network;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.settings.Settings;

/**
 * What the columns and settings settle before any row is read, and the outputs' columns.
 *
 * @param siteColumns those of data with a row for each site
 */
record Plan(Optional<ModelTable> models, Optional<SiteColumns.Found> siteColumns) {
  static final String SAMPLE = "Sample";

  static Plan of(Headers headers, Settings settings) {
    if (!headers.has(Ports.DATA) && !headers.has(Ports.MODEL)) {
      throw new Refusal("Connect data to fit a model to, a model to evaluate, or both.");
    }
    Network.configure(headers, settings);
    return new Plan(
        headers.find(Ports.MODEL).map(ModelTable::of),
        Layouts.isBySite(headers, settings)
            ? DataSettings.SITE_COLUMNS.findEarly(headers, settings, Ports.MODEL, Layouts.HINT)
            : Optional.empty());
  }

  /** The outputs' Sample has the type of the guessed column, which a model's choice may not fit. */
  void requireRoomFor(SiteColumns.Found read) {
    Optional<Field> guessed = siteColumns.flatMap(SiteColumns.Found::sample);
    if (guessed.isPresent()
        && !guessed.equals(read.sample())
        && guessed.get().column().type() != ColumnType.TEXT) {
      throw DataSettings.SITE_COLUMNS
          .sample()
          .about()
          .refusal(
              "is needed: the model was fitted with another column than "
                  + Names.quote(guessed.get().name())
                  + ".");
    }
  }

  Optional<Field> modelColumn() {
    return models.flatMap(ModelTable::modelColumn);
  }

  Map<OutPort, Schema> schemas() {
    return Map.of(
        Ports.MODEL_OUT, byModel(modelColumns()),
        Ports.SUMMARY, byModel(summaryColumns()),
        Ports.SITES, byModel(sitesColumns()),
        Ports.SAMPLES, byModel(samplesColumns()));
  }

  private Schema byModel(List<Column> columns) {
    List<Column> all = new ArrayList<>();
    modelColumn().ifPresent(field -> all.add(Column.keys("Model", List.of(field.column()))));
    all.addAll(columns);
    return new Schema(all);
  }

  private static List<Column> modelColumns() {
    return ModelWriter.columns(
        reals("Std. error", "z", "p", "Lower", "Upper", "Monte Carlo error"));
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
            .orElse(
                List.of(
                    Column.text(SAMPLE),
                    Column.real("Row"),
                    Column.real("Column"),
                    Column.text("Node")));
    return Stream.concat(
            Schema.renamedAround(places, byModel(figures).columns()).stream(), figures.stream())
        .toList();
  }

  private List<Column> samplesColumns() {
    return List.of(
        siteColumns
            .flatMap(SiteColumns.Found::sample)
            .map(field -> Column.keys(SAMPLE, List.of(field.column())))
            .orElse(Column.text(SAMPLE)),
        Column.real("Log probability"),
        Column.integer("Observed sites"),
        Column.real("Log Z"));
  }

  private static List<Column> reals(String... names) {
    return Stream.of(names).map(Column::real).toList();
  }
}
