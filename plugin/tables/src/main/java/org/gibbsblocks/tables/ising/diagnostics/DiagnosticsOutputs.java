package org.gibbsblocks.tables.ising.diagnostics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.tables.adequacy.ChecksTable;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.node.OutPort;

/** The node's output ports and their columns. */
final class DiagnosticsOutputs {
  static final OutPort SUMMARY =
      OutPort.summary("The verdict in one row.")
          .column(
              "Verdict, Fit p, Worst check", "The model does not fit where Fit p is 0.05 or less.")
          .column("Checks, Flagged, Simulations", "How many there were.")
          .column(
              "CS strength, CS expected influence",
              "Above 0.5, the order of the items by that centrality can be interpreted; below "
                  + "0.25 it cannot.")
          .column(
              "Resamples, Failed refits, Refits with a constant item",
              "Of the bootstrap. A failed refit has no finite estimate, and counts as unstable.");
  static final OutPort ITEMS =
      new OutPort("items", "For a questionnaire, a row for each item.")
          .column(
              "Item, Strength, Expected influence",
              "The sum of its couplings, without and with their signs.")
          .column(
              "Accuracy, Predictability",
              "The share of its answers that the other answers predict; and that on a scale "
                  + "from 0, for guessing the commonest answer, to 1.")
          .column(
              "Explained variance",
              "R² of the predicted answer: the figure to report for ordered answers.");
  static final OutPort EDGES =
      new OutPort("edges", "For a questionnaire, a row for each coupling.")
          .column("Source, Target, Estimate", "As in the model.")
          .column(
              "Bootstrap mean, Lower, Upper",
              "The mean and the central 95% over refits to resampled respondents.")
          .column(
              "Inclusion share", "How often it was not 0. It tells something only with a lasso.");
  static final OutPort STABILITY =
      new OutPort(
              "stability",
              "For a questionnaire, how well each centrality keeps its pattern as respondents "
                  + "are dropped.")
          .column("Centrality, Dropped share, Respondents", "What was refitted, and on how many.")
          .column("Mean correlation, Lower, Upper", "With the centrality of all respondents.")
          .column("Stable share", "How often that correlation is above 0.7.");
  static final List<OutPort> PORTS = List.of(ChecksTable.PORT, SUMMARY, ITEMS, EDGES, STABILITY);

  private static final Map<OutPort, List<Column>> COLUMNS =
      Map.of(
          ChecksTable.PORT,
          ChecksTable.COLUMNS,
          SUMMARY,
          new Schema(ChecksTable.VERDICT)
              .plus(
                  List.of(
                      Column.real("CS strength"),
                      Column.real("CS expected influence"),
                      Column.integer("Resamples"),
                      Column.integer("Refits with a constant item"),
                      Column.integer("Failed refits")))
              .columns(),
          ITEMS,
          List.of(
              Column.text("Item"),
              Column.real("Strength"),
              Column.real("Expected influence"),
              Column.real("Predictability"),
              Column.real("Accuracy"),
              Column.real("Explained variance")),
          EDGES,
          List.of(
              Column.text("Source"),
              Column.text("Target"),
              Column.real("Estimate"),
              Column.real("Bootstrap mean"),
              Column.real("Lower"),
              Column.real("Upper"),
              Column.real("Inclusion share")),
          STABILITY,
          List.of(
              Column.text("Centrality"),
              Column.real("Dropped share"),
              Column.integer("Respondents"),
              Column.real("Mean correlation"),
              Column.real("Lower"),
              Column.real("Upper"),
              Column.real("Stable share")));

  private DiagnosticsOutputs() {}

  /** Every output starts with the model table's Model column, where that has one. */
  static Map<OutPort, Schema> schemas(Optional<Field> modelColumn) {
    Map<OutPort, Schema> schemas = new HashMap<>();
    COLUMNS.forEach(
        (port, own) -> {
          List<Column> all = new ArrayList<>(own);
          modelColumn.ifPresent(field -> all.add(0, Column.keys("Model", List.of(field.column()))));
          schemas.put(port, new Schema(all));
        });
    return schemas;
  }
}
