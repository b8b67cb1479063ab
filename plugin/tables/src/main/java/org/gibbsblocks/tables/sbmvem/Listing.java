package org.gibbsblocks.tables.sbmvem;

import java.util.BitSet;
import java.util.function.ToDoubleFunction;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.network.Chunks;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.KeyIndex;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Input;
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

  private static final int BATCH = 1 << 16;
  private static final int ROWS_A_TASK = 1 << 10;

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

  /** Adds a table's rows. Their names are looked up a batch at a time, on all threads. */
  void read(Input input, PairColumns ends, ToDoubleFunction<Row> weight, Run run) {
    int batch = (int) Math.min(BATCH, input.rowBound() + 1);
    Cell[][] cells = new Cell[2][batch];
    int first = size;
    input.forEach(
        run,
        row -> {
          int place = (size - first) % batch;
          cells[0][place] = ends.source().cell(row);
          cells[1][place] = ends.target().cell(row);
          weights[size] = weight.applyAsDouble(row);
          rows[size++] = (int) row.number();
          if (place == batch - 1) {
            lookUp(ends, cells, size - batch, run);
          }
        });
    lookUp(ends, cells, size - (size - first) % batch, run);
  }

  private void lookUp(PairColumns ends, Cell[][] cells, int first, Run run) {
    new Chunks(first, size, 1 + (size - first) / ROWS_A_TASK)
        .forEach(
            run,
            (chunk, from, to) -> {
              for (int line = from; line < to; line++) {
                sources[line] = names.find(Keys.of(cells[0][line - first]));
                targets[line] = names.find(Keys.of(cells[1][line - first]));
              }
            });
    for (int line = first; line < size; line++) {
      if (sources[line] < 0) {
        sources[line] = name(ends.source().key(new Kept(rows[line], cells[0][line - first])));
      }
      if (targets[line] < 0) {
        targets[line] = name(ends.target().key(new Kept(rows[line], cells[1][line - first])));
      }
    }
  }

  /** What is left of a row once it has been visited. */
  private record Kept(long number, Cell only) implements Row {
    @Override
    public Cell cell(int column) {
      return only;
    }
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
