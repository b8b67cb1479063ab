package org.gibbsblocks.tables.sbm.predictor;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.node.AppendingNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.MembershipsTable;

/** Predicts one row at a time, and counts the rows that it cannot. */
final class PairPredictor implements AppendingNode.Appender {
  private final FittedLinks fit;
  private final MembershipsTable nodes;
  private final ColumnRoles.Pair ends;
  private final AtomicLong unknown = new AtomicLong();
  private final AtomicReference<String> example = new AtomicReference<>("");

  PairPredictor(FittedLinks fit, ColumnRoles.Pair ends) {
    this.fit = fit;
    nodes = fit.nodes;
    this.ends = ends;
  }

  @Override
  public Cell[] cellsFor(Row row) {
    String first = ends.first().keyOrEmpty(row);
    String second = ends.second().keyOrEmpty(row);
    int side = fit.kind.sides() - 1;
    int source = nodes.find(0, first);
    int target = nodes.find(side, second);
    if (source < 0 && target < 0) {
      // A bipartite pair may be written target first.
      source = nodes.find(0, second);
      target = nodes.find(side, first);
    }
    if (source < 0 || target < 0) {
      if (unknown.getAndIncrement() == 0) {
        example.set(Names.quote(first) + " and " + Names.quote(second) + " in row " + row.number());
      }
      return fit.missingCells();
    }
    return fit.cells(source, target);
  }

  @Override
  public List<String> warnings() {
    String where = fit.kind.sides() == 2 ? " on that side" : "";
    return unknown.get() == 0
        ? List.of()
        : List.of(
            String.format(
                "Pairs with an unknown node, one that the memberships table lacks%s, have no"
                    + " prediction: %s, such as %s.",
                where, unknown.get(), example.get()));
  }
}
