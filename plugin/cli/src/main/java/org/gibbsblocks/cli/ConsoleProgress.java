package org.gibbsblocks.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.gibbsblocks.core.run.Monitor;

/** Shows progress as plain lines, few enough for a scheduler's log. */
final class ConsoleProgress implements Monitor {
  private static final long PAUSE = TimeUnit.SECONDS.toNanos(2);

  private final PrintWriter err;
  private final AtomicLong due = new AtomicLong(System.nanoTime());

  ConsoleProgress(PrintWriter err) {
    this.err = err;
  }

  /** An interruption ends the whole process, so there is nothing to wind down. */
  @Override
  public boolean isCancelled() {
    return false;
  }

  @Override
  public void progress(double fraction, String message) {
    long now = System.nanoTime();
    long next = due.get();
    if (now - next >= 0 && due.compareAndSet(next, now + PAUSE)) {
      err.printf(Locale.ROOT, "%3d%% %s%n", (int) (100 * fraction), message);
    }
  }
}
