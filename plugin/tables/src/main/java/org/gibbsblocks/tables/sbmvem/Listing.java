package org.gibbsblocks.tables.sbmvem;

import java.util.BitSet;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.KeyIndex;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.sbm.KeyBudget;
import org.gibbsblocks.tables.sbm.PairColumns;

/**
 * The rows of the edges table and then of the unobserved table, as they were written. The ends are
 * indices of names at first, and of nodes later.
 */
final class Listing {
  /** With what sorting and merging the rows takes. */
  static final int BYTES_PER_ROW = 28;

  static final String WORK = "Reading the network";
  static final String REMEDY = "Fit a part of it, or give Java more memory.";

  final KeyIndex names = new KeyIndex();
  final int[] sources;
  final int[] targets;

  /** NaN for a pair that is unobserved. */
  final double[] weights;

  final int[] rows;
  private final KeyBudget budget;
  int size;

  /** How many rows are those of the edges table. */
  int edgeRows;

  Listing(int capacity, Run run) {
    sources = new int[capacity];
    targets = new int[capacity];
    weights = new double[capacity];
    rows = new int[capacity];
    budget = new KeyBudget(run, WORK, REMEDY);
  }

  void add(PairColumns ends, Row row, double weight) {
    sources[size] = name(ends.source().key(row));
    targets[size] = name(ends.target().key(row));
    weights[size] = weight;
    rows[size++] = (int) row.number();
  }

  int name(String key) {
    int index = names.add(key);
    budget.cover(names.size());
    return index;
  }

  /** The names that the edges table has as a source (side 0) or as a target. */
  BitSet inRole(int side) {
    int[] ends = side == 0 ? sources : targets;
    BitSet found = new BitSet();
    for (int line = 0; line < edgeRows; line++) {
      found.set(ends[line]);
    }
    return found;
  }

  void flip(int line) {
    int source = sources[line];
    sources[line] = targets[line];
    targets[line] = source;
  }
}
