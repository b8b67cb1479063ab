package org.gibbsblocks.tables.view;

import java.util.List;

/** Estimates with their intervals, one under the other. */
public record Intervals(
    String title, String note, String valueLabel, List<Estimate> estimates, Subject subject)
    implements Panel {
  private static final int MOST_ESTIMATES = 2000;

  public Intervals {
    if (estimates.size() > MOST_ESTIMATES) {
      note =
          (note + " Showing the first " + MOST_ESTIMATES + " of " + estimates.size() + ".").strip();
    }
    estimates = estimates.stream().limit(MOST_ESTIMATES).toList();
  }

  public Intervals(String title, String note, String valueLabel, List<Estimate> estimates) {
    this(title, note, valueLabel, estimates, Subject.OTHER);
  }

  /** The ends are NaN where there is no interval. */
  public record Estimate(String name, double value, double lower, double upper) {
    public static Estimate of(String name, org.gibbsblocks.core.estimate.Estimate fitted) {
      return new Estimate(
          name,
          fitted.value(),
          fitted.lower().orElse(Double.NaN),
          fitted.upper().orElse(Double.NaN));
    }
  }
}
