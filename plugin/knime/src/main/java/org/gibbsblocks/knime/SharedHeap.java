package org.gibbsblocks.knime;

import java.util.concurrent.CancellationException;
import org.knime.core.data.util.memory.MemoryAlertSystem;

/** The heap that a node shares with KNIME, its cached tables and all other nodes. */
final class SharedHeap {
  private static final Runtime RUNTIME = Runtime.getRuntime();

  /** The collector needs the rest to work in. */
  private static final double USABLE = 0.95 * RUNTIME.maxMemory();

  /** Less than this is not worth a collection. */
  private static final double SLIGHT = 0.01 * RUNTIME.maxMemory();

  private static final long MILLIS_TO_DROP_CACHES = 250;
  private static final int FRUITLESS_ALERTS = 4;

  private SharedHeap() {}

  /** What is free. Short of {@code wanted}, garbage goes first, and then KNIME's cached tables. */
  static double spare(double wanted) {
    if (wanted <= Math.max(SLIGHT, free())) {
      return Math.max(wanted, free());
    }
    double free = collect();
    for (int fruitless = 0; free < wanted && fruitless < FRUITLESS_ALERTS; ) {
      double before = free;
      askKnimeToDropCaches();
      free = collect();
      fruitless = free > before + SLIGHT ? 0 : fruitless + 1;
    }
    return free;
  }

  private static double free() {
    return USABLE - (double) (RUNTIME.totalMemory() - RUNTIME.freeMemory());
  }

  private static double collect() {
    System.gc();
    return free();
  }

  /** KNIME answers on threads of its own, and first writes to disk what is only in memory. */
  private static void askKnimeToDropCaches() {
    MemoryAlertSystem.getInstanceUncollected().sendMemoryAlert();
    MemoryAlertSystem.getInstance().sendMemoryAlert();
    try {
      Thread.sleep(MILLIS_TO_DROP_CACHES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
