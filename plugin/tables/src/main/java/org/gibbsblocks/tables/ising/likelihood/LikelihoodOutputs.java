package org.gibbsblocks.tables.ising.likelihood;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.ising.layout.ExpectedColumns;
import org.gibbsblocks.tables.ising.model.ModelTableWriter;
import org.gibbsblocks.tables.node.OutPort;

/**
 * The node's output ports and their columns.
 *
 * @param modelColumn the model table's Model column, or the column of the compared groups. Every
 *     output then starts with Model.
 */
record LikelihoodOutputs(Optional<Field> modelColumn, ExpectedColumns data, boolean compares) {
  static final String SAMPLE_COLUMN = "Sample";

  static final OutPort MODEL_OUT =
      new OutPort(
          "model",
          "A row for each parameter, with its standard error and 95% interval. The table holds the"
              + " whole model: connect it to Ising Sampler, or to this node with other data.");

  static final OutPort SUMMARY =
      OutPort.summary(
          "The log-likelihood, Log Z, AIC and BIC, the test of independence, and what was run.");

  static final OutPort SITES =
      new OutPort(
          "sites",
          "For each site, the probability of the positive state (or of each Potts state) under the"
              + " model alone, the same given all other observed values, the residual from that, and whether the state is on the most probable map.");

  static final OutPort SAMPLES =
      new OutPort("samples", "The log probability of each sample: a map, or a respondent.");

  Map<OutPort, Schema> schemas() {
    Map<OutPort, Schema> schemas = new HashMap<>();
    schemas.put(MODEL_OUT, byModel(modelColumns()));
    schemas.put(SUMMARY, byModel(summaryColumns()));
    schemas.put(SAMPLES, byModel(samplesColumns()));
    if (!data.waitsForModel()) {
      schemas.put(SITES, sitesSchema());
    }
    return schemas;
  }

  Schema sitesSchema() {
    return byModel(sitesColumns());
  }

  private Schema byModel(List<Column> columns) {
    List<Column> all = new ArrayList<>();
    modelColumn.ifPresent(field -> all.add(Column.keys("Model", List.of(field.column()))));
    all.addAll(columns);
    return new Schema(all);
  }

  private List<Column> modelColumns() {
    List<Column> figures =
        new ArrayList<>(reals("Std. error", "z", "p", "Lower", "Upper", "Monte Carlo error"));
    if (compares) {
      figures.addAll(reals("Difference p", "Adjusted difference p"));
    }
    return ModelTableWriter.columns(figures, data.types());
  }

  private List<Column> summaryColumns() {
    List<Column> columns = new ArrayList<>(reals("Log-likelihood", "Objective", "Log Z"));
    columns.add(Column.integer("Parameters"));
    columns.addAll(reals("AIC", "BIC", "Independence statistic", "Independence p"));
    columns.add(Column.longInteger("Sites"));
    columns.add(Column.integer("Samples"));
    columns.add(Column.text("Estimator"));
    columns.add(Column.real("Penalty weight"));
    columns.add(Column.text("Method"));
    columns.addAll(reals("Log Z error", "Log-likelihood error"));
    columns.add(Column.real("Best map exponent"));
    columns.add(Column.flag("Best map proved"));
    if (compares) {
      columns.add(Column.real("Difference statistic"));
      columns.add(Column.integer("Difference df"));
      columns.add(Column.real("Difference p"));
      columns.add(Column.text("Difference test"));
    }
    return columns;
  }

  private List<Column> sitesColumns() {
    List<Column> figures = new ArrayList<>(List.of(Column.text("State")));
    figures.addAll(reals("Probability", "Conditional probability", "Residual"));
    figures.add(Column.text("Value"));
    figures.add(Column.flag("On best map"));
    List<Column> places =
        data.places()
            .map(found -> found.all().stream().map(Field::column).toList())
            .orElseGet(
                () ->
                    Stream.concat(
                            Stream.of(Column.of(SAMPLE_COLUMN, data.types().sample())),
                            data.types().placeColumns().stream())
                        .toList());
    return Stream.concat(
            Schema.renamedAround(places, byModel(figures).columns()).stream(), figures.stream())
        .toList();
  }

  private List<Column> samplesColumns() {
    return List.of(
        Column.of(SAMPLE_COLUMN, data.types().sample()),
        Column.real("Log probability"),
        Column.integer("Observed sites"),
        Column.real("Log Z"));
  }

  private static List<Column> reals(String... names) {
    return Stream.of(names).map(Column::real).toList();
  }
}
