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
      ModelTableWriter.explained(
          new OutPort(
                  "model",
                  "A row for each parameter. The table holds the whole model: connect it to Ising "
                      + "Sampler or Ising Diagnostics, or to this node with other data.")
              .column("Parameter, Estimate", "A field, a coupling or a covariate, in words.")
              .column(
                  "Std. error, z, p, Lower, Upper", "With a test against 0 and the 95% interval.")
              .column("Monte Carlo error", "The part of Std. error that is due to simulation.")
              .column(
                  "Difference p, Adjusted difference p",
                  "Whether this coupling differs between compared groups, without and with "
                      + "allowance for the number of couplings."));

  static final OutPort SUMMARY =
      OutPort.summary("A row for the fit, or for each model.")
          .column(
              "Log-likelihood",
              "Always the true one, whatever the estimator. Missing where it is out of reach.")
          .column("Objective", "What the estimator maximised, less any penalty.")
          .column(
              "Log Z",
              "The normalising constant of one sample. Missing where the samples differ in it.")
          .column(
              "Log Z error, Log-likelihood error",
              "Estimated where the sums were compressed, and 0 where they were exact.")
          .column("Parameters, AIC, BIC", "Lower is better.")
          .column(
              "Independence statistic, Independence p",
              "The likelihood-ratio test of all couplings being 0.")
          .column(
              "Difference statistic, Difference df, Difference p, Difference test",
              "Whether the couplings differ between compared groups.")
          .column(
              "Best map exponent, Best map proved",
              "The model's exponent of the best map, and whether no map is more probable.")
          .column("Sites, Samples", "The sites of the largest sample, and the number of samples.")
          .column("Estimator, Penalty weight, Method", "What ran.");

  static final OutPort SITES =
      new OutPort(
              "sites",
              "A row for each site and its positive state; for Potts and ordinal spins, each "
                  + "state.")
          .column("Sample, Row, Column, Node, Value", "The site and what was observed.")
          .column("Input RowID", "As in samples.")
          .column(
              "State, Probability",
              "Under the model, ignoring every Value but those of a fixed boundary.")
          .column(
              "Conditional probability",
              "Given every other observed Value. For a site without one, this is its "
                  + "prediction.")
          .column(
              "Residual", "1 where Value is the State, else 0, less the conditional probability.")
          .column(
              "On best map",
              "Whether the site has this State in the most probable map that has the observed "
                  + "Values.");

  static final OutPort SAMPLES =
      new OutPort("samples", "A row for each sample: a map, or a respondent.")
          .column(
              "Sample, Observed sites, Log probability, Log Z",
              "How probable its observed values are.")
          .column("Input RowID", "In KNIME, the RowID of a respondent's row.");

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
    figures.addAll(data.rowIdColumn());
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
    return Schema.of(
            Column.of(SAMPLE_COLUMN, data.types().sample()),
            Column.real("Log probability"),
            Column.integer("Observed sites"),
            Column.real("Log Z"))
        .plus(data.rowIdColumn())
        .columns();
  }

  private static List<Column> reals(String... names) {
    return Stream.of(names).map(Column::real).toList();
  }
}
