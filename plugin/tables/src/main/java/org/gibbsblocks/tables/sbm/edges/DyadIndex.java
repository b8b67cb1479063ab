package org.gibbsblocks.tables.sbm.edges;

import java.util.Arrays;
import java.util.function.Consumer;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;
import org.gibbsblocks.core.sbm.law.EdgeLaw.Support;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.read.EdgeTable;

/** A layer's rows, gathered by their two nodes in either order. Self-loops are left out. */
final class DyadIndex {
  /** What the rows say of one direction between two nodes. */
  static final class Arc {
    boolean listed;
    boolean unobserved;
    double weight;

    /** A row with the weight. */
    int row;

    private void clear() {
      listed = false;
      unobserved = false;
      weight = 0;
    }
  }

  /** Two nodes with at least one row. It is reused from one visit to the next. */
  static final class Dyad {
    final Arc up = new Arc();
    final Arc down = new Arc();
    int low;
    int high;
  }

  private static final int NODES_BETWEEN_CHECKS = 1024;

  private final EdgeList list;
  private final Support support;
  private final EdgeTable table;
  private final int[] starts;

  /** For each lower node, its lines: the higher node in the upper half, the line in the lower. */
  private final long[] lines;

  DyadIndex(
      EdgeList list,
      LineLayers layers,
      int layer,
      int nodes,
      Support support,
      EdgeTable table,
      Run run) {
    this.list = list;
    this.support = support;
    this.table = table;
    int size = layers.size(layer, list);
    CountingSort byLow = CountingSort.counted(nodes, size, place -> low(layers.line(layer, place)));
    starts = byLow.starts();
    lines = new long[size];
    for (int place = 0; place < size; place++) {
      int line = layers.line(layer, place);
      long high = Math.max(list.sources[line], list.targets[line]);
      lines[byLow.place(low(line))] = high << Integer.SIZE | line;
    }
    NodeChunks.of(0, nodes, lines.length)
        .forEach(
            run,
            (chunk, from, to) -> {
              for (int node = from; node < to; node++) {
                Arrays.sort(lines, starts[node], starts[node + 1]);
              }
            });
  }

  private int low(int line) {
    return Math.min(list.sources[line], list.targets[line]);
  }

  /** Visits the dyads in order of their nodes. */
  void forEach(Run run, Consumer<Dyad> visitor) {
    Dyad dyad = new Dyad();
    for (dyad.low = 0; dyad.low < starts.length - 1; dyad.low++) {
      if (dyad.low % NODES_BETWEEN_CHECKS == 0) {
        run.checkCancelled();
      }
      int end = starts[dyad.low + 1];
      for (int at = starts[dyad.low]; at < end; ) {
        dyad.high = (int) (lines[at] >> Integer.SIZE);
        dyad.up.clear();
        dyad.down.clear();
        for (; at < end && lines[at] >> Integer.SIZE == dyad.high; at++) {
          int line = (int) lines[at];
          if (dyad.high != dyad.low) {
            add(line, list.sources[line] == dyad.low ? dyad.up : dyad.down);
          }
        }
        if (dyad.high != dyad.low) {
          visitor.accept(dyad);
        }
      }
    }
  }

  private void add(int line, Arc arc) {
    double value = list.weights[line];
    if (Double.isNaN(value)) {
      arc.unobserved = true;
      return;
    }
    arc.weight = combine(arc, value, list.rows[line]);
    arc.listed = true;
    arc.row = list.rows[line];
  }

  /** The arc's weight with one more row. */
  double combine(Arc arc, double value, int row) {
    if (support == Support.REALS && arc.listed && arc.weight != value) {
      throw table.refusal(
          row,
          "row "
              + arc.row
              + " gives the same pair another weight. Keep one row for each pair, such as"
              + " their mean; or, if the two run in opposite directions, set network to directed.");
    }
    return switch (support) {
      case BINARY -> value != 0 ? 1 : arc.weight;
      case COUNTS -> arc.weight + value;
      case REALS -> value;
    };
  }
}
