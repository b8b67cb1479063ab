package org.gibbsblocks.tables.execution;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.RowSink;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.Group;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.picture.Picture;
import org.gibbsblocks.tables.selection.PlaceColumns;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.json.ViewBuilder;

/** The output tables of one execution, opened as they are first written to. */
final class OpenPorts {
  private static final int SUMMARY_ROWS_KEPT = 20;
  private static final int CELLS_BETWEEN_CHECKS = 16_384;

  private final TableNode node;
  private final List<Column> groupColumns;
  private final Map<OutPort, OutputLayout> layouts;
  private final Destination destination;
  private final Run run;
  private final Map<OutPort, RowSink> sinks = new HashMap<>();
  private final ViewBuilder view;
  private MemoryTable summary = new MemoryTable(Schema.of());
  private Picture picture = Picture.NONE;
  private long summaryRows;
  private long cellsSinceCheck;

  OpenPorts(
      TableNode node,
      List<Column> groupColumns,
      Map<OutPort, OutputLayout> configured,
      Destination destination,
      long groups,
      Run run) {
    this.node = node;
    this.groupColumns = groupColumns;
    this.layouts = new HashMap<>(configured);
    this.destination = destination;
    this.run = run;
    view = new ViewBuilder(groups);
  }

  Outputs of(Group group, String status, String roles) {
    return new Outputs() {
      @Override
      public TableWriter writer(OutPort port) {
        OutputLayout layout = Objects.requireNonNull(layouts.get(port), port.name());
        return new TableWriter(
            layout.own(), layout.around(group, status, roles, sink(port, layout)));
      }

      @Override
      public TableWriter writer(OutPort port, Schema schema) {
        if (!layout(port, schema).own().equals(schema)) {
          throw new Refusal(
              "The "
                  + port.name()
                  + " output would have other columns than for the first group."
                  + " Choose a layout with a row for each value.");
        }
        return writer(port);
      }
    };
  }

  /** A summary row that is missing but for the group and its Status. */
  void writeFailure(Group group, String status) {
    layouts.forEach(
        (port, layout) -> {
          if (port.isSummary()) {
            Cell[] missing = new Cell[layout.own().size()];
            Arrays.fill(missing, Cells.MISSING);
            layout.around(group, status, "", sink(port, layout)).add(missing);
          }
        });
  }

  /** Gives the view the group whose rows were just written. */
  void endGroup(Group group, Supplier<List<Panel>> panels) {
    view.addSection(
        group.describe(),
        () -> {
          List<Panel> made = panels.get();
          picture = picture.panels().isEmpty() ? new Picture(group.describe(), made) : picture;
          return made;
        });
  }

  /** With the columns that depend on the data, once the port has been written to. */
  Schema schema(OutPort port) {
    return layout(port, Schema.of()).whole();
  }

  /** Opens the ports that got no rows, so that every output exists. */
  Report finish(List<String> warnings, Optional<PlaceColumns> places) {
    for (OutPort port : node.info().outPorts()) {
      sink(port, layout(port, Schema.of()));
    }
    return new Report(
        summary, summaryRows, warnings, view.build(node.info().name(), warnings), picture, places);
  }

  private OutputLayout layout(OutPort port, Schema unlessKnown) {
    return layouts.computeIfAbsent(
        port, key -> OutputLayout.of(node, key, unlessKnown, groupColumns));
  }

  private RowSink sink(OutPort port, OutputLayout layout) {
    return sinks.computeIfAbsent(port, key -> open(key, layout.whole()));
  }

  private RowSink open(OutPort port, Schema schema) {
    RowSink host = destination.open(port, schema);
    boolean isSummary = port.isSummary();
    if (isSummary) {
      summary = new MemoryTable(schema);
      view.openSummary(schema);
    }
    return cells -> {
      cellsSinceCheck += cells.length;
      if (cellsSinceCheck > CELLS_BETWEEN_CHECKS) {
        cellsSinceCheck = 0;
        run.checkCancelled();
      }
      if (isSummary) {
        view.addSummaryRow(cells);
        if (summaryRows++ < SUMMARY_ROWS_KEPT) {
          summary.add(cells);
        }
      }
      host.add(cells);
    };
  }
}
