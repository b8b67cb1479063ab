package org.gibbsblocks.tables.ising.diagnostics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.node.OutPort;

/** The node's output ports and their columns. */
final class DiagnosticsOutputs {
  static final OutPort CHECKS =
      new OutPort(
          "checks",
          "A row for each check: its value in the data, the mean and the central 95% of its"
              + " simulations, and its p, alone and adjusted for the number of checks.");
  static final OutPort SUMMARY = OutPort.summary("The verdict, its p and the worst check.");
  static final List<OutPort> PORTS = List.of(CHECKS, SUMMARY);

  private static final Map<OutPort, List<Column>> COLUMNS =
      Map.of(
          CHECKS,
          List.of(
              Column.text("Check"),
              Column.text("Of"),
              Column.real("At"),
              Column.real("Observed"),
              Column.real("Expected"),
              Column.real("Lower"),
              Column.real("Upper"),
              Column.real("z"),
              Column.real("p"),
              Column.real("Adjusted p"),
              Column.flag("Flagged")),
          SUMMARY,
          List.of(
              Column.text("Verdict"),
              Column.real("Fit p"),
              Column.integer("Checks"),
              Column.integer("Flagged"),
              Column.text("Worst check"),
              Column.integer("Simulations")));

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
