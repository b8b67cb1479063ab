package org.gibbsblocks.tables.view;

import java.util.List;

/**
 * A matrix as colours, its first row on top. Made by {@link HeatmapBuilder}.
 *
 * @param values row by row; NaN is an empty cell
 */
public record Heatmap(
    String title, String note, Ticks rows, Ticks columns, Colours colours, float[] values)
    implements Panel {
  /** An axis, with a name for each of its cells and the cells before which a line is drawn. */
  public record Ticks(String label, List<String> names, int[] dividers) {}

  /** How values become colours. */
  public enum Scale {
    /** From the lowest value to the highest. */
    SEQUENTIAL,
    /** From 0 to 1. */
    PROBABILITY,
    /** Two hues around 0. */
    DIVERGING,
    /** A value is an index into the state names. */
    STATES
  }

  /** What the values are, and their scale. */
  public record Colours(String label, Scale scale, List<String> states) {
    public static Colours of(String label, Scale scale) {
      return new Colours(label, scale, List.of());
    }

    public static Colours states(String label, List<String> names) {
      return new Colours(label, Scale.STATES, names);
    }
  }
}
