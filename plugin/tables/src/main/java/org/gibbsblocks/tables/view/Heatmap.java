package org.gibbsblocks.tables.view;

import java.util.List;

/**
 * A matrix as colours, its first row on top. Made by {@link HeatmapBuilder}.
 *
 * @param values row by row; NaN is an empty cell
 * @param marks the places among the values that get a ring
 */
public record Heatmap(
    String title,
    String note,
    Ticks rows,
    Ticks columns,
    Colours colours,
    float[] values,
    int[] marks)
    implements Panel {
  /**
   * An axis.
   *
   * @param names one for each cell
   * @param dividers the cells before which a line is drawn
   * @param starts where cells are merged: the first entry of each, and then the number of entries;
   *     else empty
   */
  public record Ticks(
      String label, List<String> names, int[] dividers, int[] starts, Subject subject) {
    /** In a merged cell's name, between those of its first and its last entry. */
    public static final String TO = "\u00a0to\u00a0";
  }

  /** How values become colours. */
  public enum Scale {
    /** From the lowest value to the highest. */
    SEQUENTIAL,
    /** By the logarithm, down to a 100,000th of the highest value; anything lower is white. */
    LOGARITHMIC,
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
