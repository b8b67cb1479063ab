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
      OutPort.summary(
          "The verdict, its p and the worst check; for a questionnaire, the CS coefficients.");
  static final OutPort ITEMS =
      new OutPort(
          "items",
          "For a questionnaire: each item's strength, expected influence and predictability.");
  static final OutPort EDGES =
      new OutPort(
          "edges",
          "For a questionnaire: each coupling with its 95% bootstrap interval, and the share of"
              + " resamples in which it is not 0.");
  static final OutPort STABILITY =
      new OutPort(
          "stability",
          "For a questionnaire: how well each centrality keeps its pattern as more and more"
              + " respondents are dropped.");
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
