package org.gibbsblocks.tables.sbm.predictor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.stream.Stream;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.node.AppendingNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.MembershipsTable;

/** Predicts one row at a time, and counts the rows that it cannot. */
final class PairPredictor implements AppendingNode.Appender {
  private final FittedLinks fit;
  private final ColumnRoles.Pair ends;
  private final Optional<Field> layerColumn;
  private final List<Field> covariateColumns;
  private final DoubleAdder prefetched = new DoubleAdder();
  private final Misses unknown = new Misses();
  private final Misses incomplete = new Misses();

  /** Rows without a prediction for one reason. */
  private record Misses(AtomicLong count, AtomicReference<String> example) {
    Misses() {
      this(new AtomicLong(), new AtomicReference<>(""));
    }

    void add(String first, String second, Row row) {
      if (count.getAndIncrement() == 0) {
        example.set(Names.quote(first) + " and " + Names.quote(second) + " in row " + row.number());
      }
    }

    Stream<String> warning(String which) {
      return count.get() == 0
          ? Stream.empty()
          : Stream.of(
              String.format(
                  "Pairs with %s have no prediction: %s, such as %s.",
                  which, count.get(), example.get()));
    }
  }

  PairPredictor(FittedLinks fit, ColumnRoles pairs) {
    this.fit = fit;
    covariateColumns = fit.covariates.columns(pairs);
    ends = PredictorSettings.ENDS.get(pairs);
    layerColumn = fit.table.layerNames().columnIn(pairs, PredictorSettings.LAYER);
  }

  @Override
  public Cell[] cellsFor(Row row) {
    String first = ends.first().keyOrEmpty(row);
    String second = ends.second().keyOrEmpty(row);
    MembershipsTable.Pair pair = fit.nodes.pair(first, second).orElse(null);
    if (pair == null) {
      unknown.add(first, second, row);
      return fit.missingCells();
    }
    return cellsFor(row, pair.source(), pair.target());
  }

  private Cell[] cellsFor(Row row, int source, int target) {
    int layer = fit.table.layerNames().find(layerColumn, row);
    double effect = fit.covariates.effect(row, covariateColumns, source, target);
    if (layer < 0 || Double.isNaN(effect)) {
      incomplete.add(ends.first().keyOrEmpty(row), ends.second().keyOrEmpty(row), row);
      return fit.missingCells();
    }
    return fit.table.covariates().isEmpty()
        ? fit.cells(layer, source, target)
        : fit.cells(layer, source, target, effect);
  }

  @Override
  public List<Cell[]> cellsFor(List<Row> rows) {
    int[] sources = nodesOf(rows, ends.first(), 0);
    int[] targets = nodesOf(rows, ends.second(), fit.kind.sides() - 1);
    List<Cell[]> cells = new ArrayList<>(rows.size());
    for (int at = 0; at < sources.length; at++) {
      Row row = rows.get(at);
      cells.add(
          sources[at] < 0 || targets[at] < 0
              ? cellsFor(row)
              : cellsFor(row, sources[at], targets[at]));
    }
    return cells;
  }

  /** Negative for a name that the side lacks. */
  private int[] nodesOf(List<Row> rows, Field end, int side) {
    String[] keys = new String[rows.size()];
    Arrays.setAll(keys, at -> end.keyOrEmpty(rows.get(at)));
    int[] nodes = fit.nodes.names().get(side).findAll(keys);
    Memberships known = fit.nodes.memberships();
    Arrays.setAll(nodes, at -> nodes[at] < 0 ? -1 : known.nodes().first(side) + nodes[at]);
    prefetched.add(known.prefetch(nodes));
    return nodes;
  }

  @Override
  public List<String> warnings() {
    String where = fit.kind.sides() == 2 ? " on that side" : "";
    return Stream.concat(
            unknown.warning("an unknown node, one that the memberships table lacks" + where + ","),
            incomplete.warning("a missing covariate, or without a layer of the fit,"))
        .toList();
  }
}
