package org.gibbsblocks.tables.execution;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.RowSink;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.node.Group;
import org.gibbsblocks.tables.node.Grouping;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.TableNode;

/**
 * An output as users get it: the group columns, the node's columns, and for a summary, Status and
 * Column roles.
 */
record OutputLayout(Schema own, Schema whole, int[] keptIndices, boolean hasStatus) {
  private static final List<Column> CLOSING =
      List.of(Column.text("Status"), Column.text("Column roles"));

  static OutputLayout of(TableNode node, OutPort port, Schema own, List<Column> groupColumns) {
    List<Column> ours = port.isSummary() ? own.plus(CLOSING).columns() : own.columns();
    List<Column> reserved =
        ours.stream().filter(column -> !node.groupableColumns().contains(column.name())).toList();
    List<Column> whole =
        new ArrayList<>(Schema.renamedAround(groupColumns, reserved, Grouping.SUFFIX));
    Set<String> grouped =
        whole.stream().map(column -> Names.fold(column.name())).collect(Collectors.toSet());
    IntStream.Builder kept = IntStream.builder();
    for (int index = 0; index < ours.size(); index++) {
      if (!grouped.contains(Names.fold(ours.get(index).name()))) {
        whole.add(ours.get(index));
        if (index < own.size()) {
          kept.add(index);
        }
      }
    }
    return new OutputLayout(own, new Schema(whole), kept.build().toArray(), port.isSummary());
  }

  /** Takes the node's rows for one group, and passes whole rows on. */
  RowSink around(Group group, String status, String roles, RowSink sink) {
    if (group.cells().isEmpty() && !hasStatus) {
      return sink;
    }
    Cell[] row = group.cells().toArray(new Cell[whole.size()]);
    if (hasStatus) {
      row[row.length - 2] = Cells.text(status);
      row[row.length - 1] = roles.isEmpty() ? Cells.MISSING : Cells.text(roles);
    }
    int offset = group.cells().size();
    return cells -> {
      for (int i = 0; i < keptIndices.length; i++) {
        row[offset + i] = cells[keptIndices[i]];
      }
      sink.add(row);
    };
  }
}
