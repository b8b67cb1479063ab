package org.gibbsblocks.tables.view;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Gathers a matrix of any size into at most 200 x 200 cells. A cell that stands for several shows
 * their mean or, for states, one of them.
 */
public final class HeatmapBuilder {
  private static final int MOST_CELLS_A_SIDE = 200;

  private final Axis rows;
  private final Axis columns;
  private final Heatmap.Colours colours;
  private final int width;
  private final double[] sums;
  private final long[] counts;
  private final long[] omitted;

  /** Each cell's first site would show a checkerboard as one colour. */
  private final SplittableRandom picker = new SplittableRandom(1);

  /** A side of the whole matrix. {@code dividers} are the indices before which a line is drawn. */
  public record Axis(String label, int size, IntFunction<String> names, int[] dividers) {
    public static Axis of(String label, int size, IntFunction<String> names) {
      return new Axis(label, size, names, new int[0]);
    }

    private int cells() {
      return Math.min(size, MOST_CELLS_A_SIDE);
    }

    private int cellOf(int index) {
      return (int) ((long) index * cells() / size);
    }

    private int firstOf(int cell) {
      return (int) (((long) cell * size + cells() - 1) / cells());
    }

    private int span(int cell) {
      return firstOf(cell + 1) - firstOf(cell);
    }

    private Heatmap.Ticks ticks() {
      List<String> cellNames = IntStream.range(0, cells()).mapToObj(this::nameOf).toList();
      int[] lines = Arrays.stream(dividers).map(this::cellOf).distinct().toArray();
      return new Heatmap.Ticks(label, cellNames, lines);
    }

    private String nameOf(int cell) {
      String first = names.apply(firstOf(cell));
      String last = names.apply(firstOf(cell + 1) - 1);
      return first.equals(last) ? first : first + "\u00a0to\u00a0" + last;
    }
  }

  public HeatmapBuilder(Axis rows, Axis columns, Heatmap.Colours colours) {
    this.rows = rows;
    this.columns = columns;
    this.colours = colours;
    width = columns.cells();
    sums = new double[rows.cells() * width];
    counts = new long[sums.length];
    omitted = new long[sums.length];
  }

  /** Adds one entry of the whole matrix; one that is not finite is left out. */
  public void add(int row, int column, double value) {
    int cell = rows.cellOf(row) * width + columns.cellOf(column);
    if (Double.isFinite(value)) {
      counts[cell]++;
      if (!showsStates()) {
        sums[cell] += value;
      } else if (picker.nextLong(counts[cell]) == 0) {
        sums[cell] = value;
      }
    }
  }

  /** An entry that a {@link #buildSparse sparse} matrix does not have, rather than a 0. */
  public void omit(int row, int column) {
    omitted[rows.cellOf(row) * width + columns.cellOf(column)]++;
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
        cell -> (double) rows.span(cell / width) * columns.span(cell % width) - omitted[cell]);
  }

  private Heatmap build(String title, String note, IntToDoubleFunction entries) {
    float[] values = new float[sums.length];
    for (int cell = 0; cell < values.length; cell++) {
      values[cell] = (float) (sums[cell] / entries.applyAsDouble(cell));
    }
    String gathered =
        showsStates() ? "A cell shows one of several sites." : "A cell is the mean of several.";
    boolean whole = rows.cells() == rows.size() && width == columns.size();
    boolean holes = IntStream.range(0, values.length).anyMatch(cell -> Float.isNaN(values[cell]));
    String fullNote =
        (note + (whole ? "" : " " + gathered) + (holes ? " Grey: no value." : "")).strip();
    return new Heatmap(title, fullNote, rows.ticks(), columns.ticks(), colours, values);
  }

  private boolean showsStates() {
    return colours.scale() == Heatmap.Scale.STATES;
  }
}
