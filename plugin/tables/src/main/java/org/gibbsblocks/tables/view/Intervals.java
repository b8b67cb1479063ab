package org.gibbsblocks.tables.view;

import java.util.List;

/** Estimates with their intervals, one under the other. */
public record Intervals(String title, String note, String valueLabel, List<Estimate> estimates)
    implements Panel {
  private static final int MOST_ESTIMATES = 60;

  public Intervals {
    if (estimates.size() > MOST_ESTIMATES) {
      note =
          (note + " Showing the first " + MOST_ESTIMATES + " of " + estimates.size() + ".").strip();
    }
    estimates = estimates.stream().limit(MOST_ESTIMATES).toList();
  }

  /** The ends are NaN where there is no interval. */
  public record Estimate(String name, double value, double lower, double upper) {}
}
