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
}
