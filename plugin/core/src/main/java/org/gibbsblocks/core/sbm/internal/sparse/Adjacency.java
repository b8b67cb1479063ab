package org.gibbsblocks.core.sbm.internal.sparse;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NodePairs;

/**
 * A sparse matrix by rows: node i's entries are {@code starts[i]} to {@code starts[i + 1] - 1}.
 *
 * @param values empty where every entry is 1
 */
public record Adjacency(int[] starts, int[] neighbours, double[] values) {
  private static final double[] ONES = new double[0];
  private static final int PAIRS_BETWEEN_CHECKS = 1 << 20;

  /**
   * The pairs in each direction of each layer: at their source and then at their target, or, with
   * one way, at both ends at once.
   */
  public static Adjacency[] byDirection(
      int nodes, NodePairs pairs, int ways, IntToDoubleFunction value, Run run) {
    Adjacency[] all = new Adjacency[ways * pairs.layers()];
    Arrays.setAll(
        all, d -> of(nodes, pairs, d / ways, d % ways == 0, d % ways == ways - 1, value, run));
    return all;
  }

  /**
   * Lists a layer's pairs at their source ({@code forward}), their target ({@code backward}), or
   * both.
   */
  private static Adjacency of(
      int nodes,
      NodePairs pairs,
      int layer,
      boolean forward,
      boolean backward,
      IntToDoubleFunction value,
      Run run) {
    int first = pairs.first(layer);
    int end = pairs.end(layer);
    CountingSort sort = new CountingSort(nodes);
    for (int pair = first; pair < end; pair++) {
      if (forward) {
        sort.count(pairs.sources()[pair]);
      }
      if (backward) {
        sort.count(pairs.targets()[pair]);
      }
    }
    int entries = sort.finishCounting();
    boolean ones = IntStream.range(first, end).allMatch(pair -> value.applyAsDouble(pair) == 1);
    Adjacency rows =
        new Adjacency(sort.starts(), new int[entries], ones ? ONES : new double[entries]);
    for (int pair = first; pair < end; pair++) {
      if (pair % PAIRS_BETWEEN_CHECKS == 0) {
        run.checkCancelled();
      }
      int source = pairs.sources()[pair];
      int target = pairs.targets()[pair];
      double entry = ones ? 1 : value.applyAsDouble(pair);
      if (forward) {
        rows.put(sort.place(source), target, entry);
      }
      if (backward) {
        rows.put(sort.place(target), source, entry);
      }
    }
    return rows;
  }

  private void put(int entry, int neighbour, double value) {
    neighbours[entry] = neighbour;
    if (isWeighted()) {
      values[entry] = value;
    }
  }

  public boolean isWeighted() {
    return values.length > 0;
  }

  public double value(int entry) {
    return isWeighted() ? values[entry] : 1;
  }

  public Adjacency withValues(double[] others) {
    return new Adjacency(starts, neighbours, others);
  }

  public Adjacency unweighted() {
    return withValues(ONES);
  }

  /** For each entry (i, j), the entry (j, i) of the transposed matrix. */
  public int[] mirrorsIn(Adjacency transposed) {
    int nodes = starts.length - 1;
    CountingSort sort = CountingSort.counted(nodes, neighbours.length, entry -> neighbours[entry]);
    int[] rows = new int[neighbours.length];
    int[] entries = new int[neighbours.length];
    for (int node = 0; node < nodes; node++) {
      for (int entry = starts[node]; entry < starts[node + 1]; entry++) {
        int place = sort.place(neighbours[entry]);
        rows[place] = node;
        entries[place] = entry;
      }
    }
    int[] mirrors = new int[neighbours.length];
    int[] entryOf = new int[nodes];
    for (int node = 0; node < nodes; node++) {
      for (int entry = transposed.starts[node]; entry < transposed.starts[node + 1]; entry++) {
        entryOf[transposed.neighbours[entry]] = entry;
      }
      for (int place = sort.starts()[node]; place < sort.starts()[node + 1]; place++) {
        mirrors[entries[place]] = entryOf[rows[place]];
      }
    }
    return mirrors;
  }

  public double[] rowSums() {
    double[] sums = new double[starts.length - 1];
    for (int node = 0; node < sums.length; node++) {
      for (int entry = starts[node]; entry < starts[node + 1]; entry++) {
        sums[node] += value(entry);
      }
    }
    return sums;
  }

  /** Adds each of the node's entries to {@code out} at its neighbour's label. */
  public void tally(int node, int[] labels, double[] out) {
    for (int entry = starts[node], end = starts[node + 1]; entry < end; entry++) {
      out[labels[neighbours[entry]]] += value(entry);
    }
  }

  /**
   * Adds to {@code out} the node's row times a dense matrix of {@code out.length} columns. Up to
   * eight columns at a time stay in registers: rows are too short for the JIT's vector loops.
   */
  public void gather(int node, double[] dense, double[] out) {
    int width = out.length;
    int first = starts[node];
    int end = starts[node + 1];
    int column = 0;
    for (; column + 8 <= width && first < end; column += 8) {
      gatherEight(first, end, dense, column, out);
    }
    for (; column + 4 <= width && first < end; column += 4) {
      double a = 0;
      double b = 0;
      double c = 0;
      double d = 0;
      for (int entry = first; entry < end; entry++) {
        int at = neighbours[entry] * width + column;
        double value = value(entry);
        a += value * dense[at];
        b += value * dense[at + 1];
        c += value * dense[at + 2];
        d += value * dense[at + 3];
      }
      out[column] += a;
      out[column + 1] += b;
      out[column + 2] += c;
      out[column + 3] += d;
    }
    for (; column < width && first < end; column++) {
      double sum = 0;
      for (int entry = first; entry < end; entry++) {
        sum += value(entry) * dense[neighbours[entry] * width + column];
      }
      out[column] += sum;
    }
  }

  private void gatherEight(int first, int end, double[] dense, int column, double[] out) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    double e = 0;
    double f = 0;
    double g = 0;
    double h = 0;
    for (int entry = first; entry < end; entry++) {
      int at = neighbours[entry] * out.length + column;
      double value = value(entry);
      a += value * dense[at];
      b += value * dense[at + 1];
      c += value * dense[at + 2];
      d += value * dense[at + 3];
      e += value * dense[at + 4];
      f += value * dense[at + 5];
      g += value * dense[at + 6];
      h += value * dense[at + 7];
    }
    out[column] += a;
    out[column + 1] += b;
    out[column + 2] += c;
    out[column + 3] += d;
    out[column + 4] += e;
    out[column + 5] += f;
    out[column + 6] += g;
    out[column + 7] += h;
  }
}
