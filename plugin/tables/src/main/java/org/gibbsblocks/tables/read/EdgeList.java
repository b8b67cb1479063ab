package org.gibbsblocks.tables.read;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.read.ColumnRoles.Pair;

/**
 * Pairs of named nodes with weights, a line for each, as tables wrote them: nothing is merged or
 * left out. An {@link EdgeTable} fills it. The arrays are open, since there may be millions of
 * lines, which their users rework in place.
 */
public final class EdgeList {
  public static final int BYTES_PER_LINE = 20;

  /** Weights beyond this size would overflow when squared and summed. */
  public static final double LARGEST_WEIGHT = 1e100;

  private static final int BATCH = 1 << 16;
  private static final int LINES_A_TASK = 1 << 10;

  /** The ends, as indices of {@link #names}. */
  public final int[] sources;

  public final int[] targets;

  /** NaN where the weight is missing. */
  public final double[] weights;

  /** The table's row, for messages. */
  public final int[] rows;

  private final KeyBudget budget;
  private final BitSet[] inRole = {new BitSet(), new BitSet()};
  private KeyIndex names = new KeyIndex();
  private int size;
  private int edgeLines;

  /** The caller claims the lines' memory; {@code budget} claims that of the names. */
  public EdgeList(int capacity, KeyBudget budget) {
    sources = new int[capacity];
    targets = new int[capacity];
    weights = new double[capacity];
    rows = new int[capacity];
    this.budget = budget;
  }

  public int size() {
    return size;
  }

  /** How many lines are those of the edge table; pairs that were added later follow them. */
  public int edgeLines() {
    return edgeLines;
  }

  public KeyIndex names() {
    return names;
  }

  /** The index of a name, which may be new. */
  public int name(String key) {
    int index = names.add(key);
    budget.cover(names.size());
    return index;
  }

  /** The names that the edge table has as a source (end 0) or as a target (end 1); a copy. */
  public BitSet inRole(int end) {
    return (BitSet) inRole[end].clone();
  }

  /** Whether the edge table has nodes, and none is both a source and a target. */
  public boolean hasTwoSides() {
    return !inRole[0].isEmpty() && !inRole[0].intersects(inRole[1]);
  }

  public void flip(int line) {
    int source = sources[line];
    sources[line] = targets[line];
    targets[line] = source;
  }

  /** Adds a table's rows. Their names are looked up a batch at a time, on all threads. */
  public void addRows(Input input, Pair ends, ToDoubleFunction<Row> weight, Run run) {
    int batch = (int) Math.min(BATCH, input.rowBound() + 1);
    Cell[][] cells = new Cell[2][batch];
    int first = size;
    input.forEach(
        run,
        row -> {
          int place = (size - first) % batch;
          cells[0][place] = ends.first().cell(row);
          cells[1][place] = ends.second().cell(row);
          weights[size] = weight.applyAsDouble(row);
          rows[size++] = (int) row.number();
          if (place == batch - 1) {
            lookUp(ends, cells, size - batch, run);
          }
        });
    lookUp(ends, cells, size - (size - first) % batch, run);
  }

  void add(int source, int target, double weight, long row) {
    sources[size] = source;
    targets[size] = target;
    weights[size] = weight;
    rows[size++] = (int) row;
  }

  /** A node of the edge table that need have no line, such as a matrix's empty row. */
  int declare(String key, int end) {
    int index = name(key);
    inRole[end].set(index);
    return index;
  }

  /** The lines so far are the edge table's. */
  void endEdges() {
    edgeLines = size;
    for (int line = 0; line < size; line++) {
      inRole[0].set(sources[line]);
      inRole[1].set(targets[line]);
    }
  }

  /** Takes a name out with its lines. Their other ends stay nodes. */
  void remove(int name) {
    List<String> keys = names.keys();
    names = new KeyIndex();
    IntStream.range(0, keys.size()).filter(at -> at != name).forEach(at -> names.add(keys.get(at)));
    for (BitSet role : inRole) {
      int[] others = role.stream().filter(at -> at != name).toArray();
      role.clear();
      Arrays.stream(others).forEach(at -> role.set(at > name ? at - 1 : at));
    }
    int lines = size;
    size = 0;
    for (int line = 0; line < lines; line++) {
      int source = sources[line];
      int target = targets[line];
      if (source != name && target != name) {
        source -= source > name ? 1 : 0;
        add(source, target > name ? target - 1 : target, weights[line], rows[line]);
      }
    }
    edgeLines = size;
  }

  private void lookUp(Pair ends, Cell[][] cells, int first, Run run) {
    run.parallel(
        (size - first + LINES_A_TASK - 1) / LINES_A_TASK,
        task -> {
          int from = first + task * LINES_A_TASK;
          for (int line = from, to = Math.min(size, from + LINES_A_TASK); line < to; line++) {
            sources[line] = names.find(Keys.of(cells[0][line - first]));
            targets[line] = names.find(Keys.of(cells[1][line - first]));
          }
        });
    for (int line = first; line < size; line++) {
      if (sources[line] < 0) {
        sources[line] = name(ends.first().key(new KeptCell(rows[line], cells[0][line - first])));
      }
      if (targets[line] < 0) {
        targets[line] = name(ends.second().key(new KeptCell(rows[line], cells[1][line - first])));
      }
    }
  }

  /** What is left of a row once it has been visited. */
  private record KeptCell(long number, Cell only) implements Row {
    @Override
    public Cell cell(int column) {
      return only;
    }
  }
}
