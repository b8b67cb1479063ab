package org.gibbsblocks.tables.view;

import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Gathers a matrix of any size into at most 512 x 512 numbers or 1024 x 1024 states, or as many in
 * another shape. A cell that stands for several shows their mean or, for states, one of them.
 */
public final class HeatmapBuilder {
  /** The most that a builder of numbers takes. */
  public static final int BYTES = 6 << 20;

  private static final int MOST_NUMBERS = 1 << 18;
  private static final int MOST_STATES = 1 << 20;
  private static final int MOST_CELLS_A_SIDE = 10_000;

  /** A side is merged below this only once the other is too. */
  private static final int SHORT_SIDE = 200;

  private final MergedAxis rows;
  private final MergedAxis columns;
  private final Heatmap.Colours colours;
  private final int width;
  private final double[] sums;
  private final int[] counts;
  private final int[] omitted;
  private final IntStream.Builder marks = IntStream.builder();

  /** Each cell's first site would show a checkerboard as one colour. */
  private final SplittableRandom picker = new SplittableRandom(1);

  /** A side of the whole matrix. {@code dividers} are the indices before which a line is drawn. */
  public record Axis(
      String label, int size, IntFunction<String> names, int[] dividers, Subject subject) {
    public static Axis of(String label, int size, IntFunction<String> names) {
      return new Axis(label, size, names, new int[0], Subject.OTHER);
    }

    public Axis of(Subject named) {
      return new Axis(label, size, names, dividers, named);
    }

    public Axis dividedAt(int[] indices) {
      return new Axis(label, size, names, indices, subject);
    }
  }

  public HeatmapBuilder(Axis rows, Axis columns, Heatmap.Colours colours) {
    this(
        rows,
        columns,
        colours,
        colours.scale() == Heatmap.Scale.STATES ? MOST_STATES : MOST_NUMBERS);
  }

  HeatmapBuilder(Axis rows, Axis columns, Heatmap.Colours colours, int mostCells) {
    int down = Math.max(1, parts(rows.size(), MOST_CELLS_A_SIDE));
    int across = Math.max(1, parts(columns.size(), MOST_CELLS_A_SIDE));
    while ((long) parts(rows.size(), down) * parts(columns.size(), across) > mostCells) {
      boolean shortRows = parts(rows.size(), down) <= SHORT_SIDE;
      boolean shortColumns = parts(columns.size(), across) <= SHORT_SIDE;
      down += shortRows && !shortColumns ? 0 : 1 + down / 16;
      across += shortColumns && !shortRows ? 0 : 1 + across / 16;
    }
    this.rows = new MergedAxis(rows, down);
    this.columns = new MergedAxis(columns, across);
    this.colours = colours;
    width = this.columns.cells();
    sums = new double[this.rows.cells() * width];
    counts = new int[sums.length];
    omitted = new int[sums.length];
  }

  private static int parts(int size, int each) {
    return (int) ((size + (long) each - 1) / each);
  }

  private int cellOf(int row, int column) {
    return rows.cellOf(row) * width + columns.cellOf(column);
  }

  /** Adds one entry of the whole matrix; one that is not finite is left out. */
  public void add(int row, int column, double value) {
    if (Double.isFinite(value)) {
      int cell = cellOf(row, column);
      counts[cell]++;
      if (!showsStates()) {
        sums[cell] += value;
      } else if (counts[cell] == 1 || picker.nextInt(counts[cell]) == 0) {
        sums[cell] = value;
      }
    }
  }

  /** An entry that a {@link #buildSparse sparse} matrix does not have, rather than a 0. */
  public void omit(int row, int column) {
    omitted[cellOf(row, column)]++;
  }

  /** Draws a ring around an entry. */
  public void mark(int row, int column) {
    marks.add(cellOf(row, column));
  }

  /** Entries that were not added are empty. */
  public Heatmap build(String title, String note) {
    return build(title, note, cell -> showsStates() ? Math.min(1, counts[cell]) : counts[cell]);
  }

  /** Entries that were not added are 0, as in the adjacency matrix of a sparse network. */
  public Heatmap buildSparse(String title, String note) {
    return build(
        title,
        note,
        cell ->
            (double) rows.entriesIn(cell / width) * columns.entriesIn(cell % width)
                - omitted[cell]);
  }

  private Heatmap build(String title, String note, IntToDoubleFunction entries) {
    float[] values = new float[sums.length];
    boolean holes = false;
    for (int cell = 0; cell < values.length; cell++) {
      values[cell] = (float) (sums[cell] / entries.applyAsDouble(cell));
      holes |= Float.isNaN(values[cell]);
    }
    String merged =
        " Too large to keep whole: even zoomed in, a cell "
            + (showsStates() ? "shows one of several." : "is the mean of several.");
    boolean whole = rows.isWhole() && columns.isWhole();
    String fullNote = (note + (whole ? "" : merged) + (holes ? " Grey: no value." : "")).strip();
    return new Heatmap(
        title, fullNote, rows.ticks(), columns.ticks(), colours, values, marks.build().toArray());
  }

  private boolean showsStates() {
    return colours.scale() == Heatmap.Scale.STATES;
  }
}
