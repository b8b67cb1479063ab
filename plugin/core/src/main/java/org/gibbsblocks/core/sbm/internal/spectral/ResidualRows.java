package org.gibbsblocks.core.sbm.internal.spectral;

import java.util.Arrays;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;

/** A block's rows in one direction, less what the block as a whole explains. */
final class ResidualRows {
  private static final int NODES_BETWEEN_CHECKS = 4096;

  private final Adjacency rows;
  private final double[] propensities;
  private final double[] rowScales;
  private final double[] columnScales;
  private final double[] columns;
  private final Run run;

  ResidualRows(DirectedAdjacency direction, int[] members, EdgeSignal signal, Run run) {
    this.run = run;
    rows = compact(direction.edges(), members, signal);
    propensities = Arrays.stream(members).mapToDouble(node -> direction.own()[node]).toArray();
    rowScales = new double[members.length];
    columnScales = new double[Arrays.stream(rows.neighbours()).max().orElse(-1) + 1];
    columns = new double[columnScales.length];
    double total = 0;
    for (int i = 0; i < members.length; i++) {
      for (int e = rows.starts()[i]; e < rows.starts()[i + 1]; e++) {
        double size = Math.abs(rows.value(e));
        rowScales[i] += size;
        columnScales[rows.neighbours()[e]] += size;
      }
      total += rowScales[i];
    }
    double mean = total / members.length;
    Arrays.setAll(rowScales, i -> mean > 0 ? 1 / (rowScales[i] + mean) : 0);
    Arrays.setAll(columnScales, j -> mean > 0 ? 1 / (columnScales[j] + mean) : 0);
  }

  /** The members' rows. Their columns are numbered anew, members first, to stay in the cache. */
  private static Adjacency compact(Adjacency edges, int[] members, EdgeSignal signal) {
    int[] starts = new int[members.length + 1];
    int[] numbers = new int[edges.starts().length - 1];
    for (int i = 0; i < members.length; i++) {
      starts[i + 1] = starts[i] + edges.starts()[members[i] + 1] - edges.starts()[members[i]];
      numbers[members[i]] = i + 1;
    }
    int[] neighbours = new int[starts[members.length]];
    boolean ones = !edges.isWeighted() && signal.at(edges, 0) == 1;
    double[] values = new double[ones ? 0 : neighbours.length];
    for (int i = 0, used = members.length; i < members.length; i++) {
      for (int at = starts[i], e = edges.starts()[members[i]]; at < starts[i + 1]; at++, e++) {
        int neighbour = edges.neighbours()[e];
        if (numbers[neighbour] == 0) {
          numbers[neighbour] = ++used;
        }
        neighbours[at] = numbers[neighbour] - 1;
        if (!ones) {
          values[at] = signal.at(edges, e);
        }
      }
    }
    return new Adjacency(starts, neighbours, values);
  }

  /** Adds R·Rᵀ·x to {@code sum}. */
  void addProduct(double[] x, double[] sum) {
    double[] y = centred(x.clone());
    int[] starts = rows.starts();
    int[] neighbours = rows.neighbours();
    Arrays.fill(columns, 0);
    for (int i = 0; i < y.length; i++) {
      if (i % NODES_BETWEEN_CHECKS == 0) {
        run.checkCancelled();
      }
      for (int e = starts[i], end = starts[i + 1]; e < end; e++) {
        columns[neighbours[e]] += rows.value(e) * y[i];
      }
    }
    for (int j = 0; j < columns.length; j++) {
      columns[j] *= columnScales[j];
    }
    for (int i = 0; i < y.length; i++) {
      double product = 0;
      for (int e = starts[i], end = starts[i + 1]; e < end; e++) {
        product += rows.value(e) * columns[neighbours[e]];
      }
      y[i] = product * rowScales[i];
    }
    centred(y);
    for (int i = 0; i < y.length; i++) {
      sum[i] += y[i];
    }
  }

  private double[] centred(double[] x) {
    double along = 0;
    double length = 0;
    for (int i = 0; i < x.length; i++) {
      along += propensities[i] * x[i];
      length += propensities[i] * propensities[i] * rowScales[i];
    }
    for (int i = 0; i < x.length && length > 0; i++) {
      x[i] -= along / length * propensities[i] * rowScales[i];
    }
    return x;
  }
}
