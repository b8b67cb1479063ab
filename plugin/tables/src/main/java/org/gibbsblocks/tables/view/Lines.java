package org.gibbsblocks.tables.view;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Curves or points over a number line. Non-finite values are gaps. */
public record Lines(String title, String note, String xLabel, String yLabel, List<Series> series)
    implements Panel {
  /** As many as the palette can tell apart. */
  public static final int MOST_SERIES = 8;

  private static final int MOST_POINTS = 1500;

  public Lines {
    if (series.size() > MOST_SERIES) {
      note = (note + " Showing " + MOST_SERIES + " of " + series.size() + " series.").strip();
    }
    series = series.stream().limit(MOST_SERIES).toList();
  }

  /** How a series is drawn. */
  public enum Style {
    LINE,
    POINTS,
    /** Large points that pick out a few values, such as the selected model. */
    MARKED,
    /** As {@link #MARKED}, for a criterion's best value: the chart opens on the values near it. */
    OPTIMUM,
    /** Hollow points, for fits that did not converge. */
    UNCONVERGED,
    /** An edge of an envelope. Its two edges share a name. */
    BOUND
  }

  /** Values in increasing order of x. */
  public record Series(String name, Style style, double[] x, double[] y) {
    /** Of a long series, keeps the ends and each stretch's lowest and highest point. */
    public static Series of(String name, Style style, double[] x, double[] y) {
      if (x.length <= MOST_POINTS) {
        return new Series(name, style, x, y);
      }
      int stretches = MOST_POINTS / 2;
      IntStream.Builder kept = IntStream.builder().add(0).add(x.length - 1);
      for (long stretch = 0; stretch < stretches; stretch++) {
        int lowest = (int) (stretch * x.length / stretches);
        int highest = lowest;
        for (int i = lowest; i < (stretch + 1) * x.length / stretches; i++) {
          lowest = y[i] < y[lowest] ? i : lowest;
          highest = y[i] > y[highest] ? i : highest;
        }
        kept.add(lowest).add(highest);
      }
      int[] indices = kept.build().sorted().distinct().toArray();
      return new Series(name, style, select(x, indices), select(y, indices));
    }

    private static double[] select(double[] values, int[] indices) {
      return Arrays.stream(indices).mapToDouble(index -> values[index]).toArray();
    }
  }
}
