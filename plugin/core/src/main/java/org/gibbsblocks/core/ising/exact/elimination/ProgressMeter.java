package org.gibbsblocks.core.ising.exact.elimination;

import org.gibbsblocks.core.run.Run;

/** Turns the table entries that have been worked through into progress, and checks for cancel. */
public final class ProgressMeter {
  private static final double ENTRIES_BETWEEN_REPORTS = 1 << 18;

  private final Run run;
  private final String message;
  private final double total;
  private double done;
  private double reported;

  public ProgressMeter(Run run, String message, double total) {
    this.run = run;
    this.message = message;
    this.total = total;
  }

  public void add(double entries) {
    done += entries;
    run.checkCancelled();
    if (done - reported >= ENTRIES_BETWEEN_REPORTS) {
      reported = done;
      run.progress(done / total, message);
    }
  }
}
