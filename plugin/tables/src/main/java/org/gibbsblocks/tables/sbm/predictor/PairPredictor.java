package org.gibbsblocks.tables.sbm.predictor;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.PairPrediction;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.node.AppendingNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.MembershipsTable;

/** Predicts one row at a time, and counts the rows that it cannot. */
final class PairPredictor implements AppendingNode.Appender {
  /**
   * Blocks without an edge in the data do not prove that there can be none, nor full ones the
   * opposite.
   */
  private static final double DOUBT = 1e-10;

  private final BlockModel model;
  private final double doubt;
  private final MembershipsTable nodes;
  private final ColumnRoles.Pair ends;
  private final AtomicLong unknown = new AtomicLong();
  private final AtomicReference<String> example = new AtomicReference<>("");

  PairPredictor(BlocksTable table, MembershipsTable nodes, ColumnRoles.Pair ends) {
    model = table.model();
    boolean fitted = table.sizes().isPresent();
    doubt = fitted && table.law() != Law.GAUSSIAN ? DOUBT : 0;
    this.nodes = nodes;
    this.ends = ends;
  }

  @Override
  public Cell[] cellsFor(Row row) {
    String first = ends.first().keyOrEmpty(row);
    String second = ends.second().keyOrEmpty(row);
    int side = model.kind().sides() - 1;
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
      return new Cell[] {Cells.MISSING, Cells.MISSING};
    }
    PairPrediction prediction = PairPrediction.of(model, nodes.memberships(), source, target);
    double probability =
        source == target ? 0 : Math.max(doubt, Math.min(1 - doubt, prediction.edgeProbability()));
    return new Cell[] {Cells.real(probability), Cells.real(prediction.expectedWeight())};
  }

  @Override
  public List<String> warnings() {
    String where = model.kind().sides() == 2 ? " on that side" : "";
    return unknown.get() == 0
        ? List.of()
        : List.of(
            String.format(
                "Pairs with an unknown node, one that the memberships table lacks%s, have no"
                    + " prediction: %s, such as %s.",
                where, unknown.get(), example.get()));
  }
}
