package org.gibbsblocks.core.run;

/** The host's side of a {@link Run}. Any thread may call it, and often. */
public interface Monitor {
  /** Never cancels and shows nothing. */
  Monitor SILENT =
      new Monitor() {
        @Override
        public boolean isCancelled() {
          return false;
        }

        @Override
        public void progress(double fraction, String message) {}
      };

  boolean isCancelled();

  void progress(double fraction, String message);

  /** How many of the run's threads may take up a task now. A host that is shared may change it. */
  default int threadsAllowed() {
    return Integer.MAX_VALUE;
  }

  /**
   * The heap that the host can spare beside all that is on it now. A host that has less than {@code
   * wanted} first frees what it can.
   */
  default double spareHeap(double wanted) {
    return Double.POSITIVE_INFINITY;
  }
}
