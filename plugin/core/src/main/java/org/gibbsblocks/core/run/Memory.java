package org.gibbsblocks.core.run;

import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * The heap that one job has claimed. A job is refused before it allocates more than its share, or
 * than the host can spare, and large jobs of one JVM take turns, so that nodes running at once
 * cannot exhaust KNIME's heap.
 */
public final class Memory {
  /** What a job may claim of KNIME's default 2 GB. Choices of method use this, never the heap. */
  public static final long PLANNING_BUDGET = 1400L << 20;

  private static final double USABLE_SHARE = 0.75;
  private static final long BUDGET = (long) (USABLE_SHARE * Runtime.getRuntime().maxMemory());
  private static final long LARGE = BUDGET / 8;
  private static final Semaphore LARGE_JOB_TURN = new Semaphore(1, true);

  private final Monitor monitor;
  private final Semaphore turn;
  private final Semaphore turnAmongParts = new Semaphore(1, true);
  private final long held;
  private long claimed;
  private long peak;
  private boolean hasTurn;
  private boolean ended;

  Memory(Monitor monitor) {
    this(monitor, LARGE_JOB_TURN, 0);
  }

  private Memory(Monitor monitor, Semaphore turn, long held) {
    this.monitor = monitor;
    this.turn = turn;
    this.held = held;
  }

  /** Heap that is held until it is closed, or until its job ends. */
  public interface Claim extends AutoCloseable {
    @Override
    void close();
  }

  /** A size as users read it, such as "3.2 GB". */
  public static String describe(double bytes) {
    String[] units = {"MB", "GB", "TB", "PB"};
    double size = bytes / (1 << 20);
    for (String unit : units) {
      if (size < 1024) {
        return String.format(Locale.ROOT, size < 10 ? "%.1f %s" : "%.0f %s", size, unit);
      }
      size /= 1024;
    }
    return "more than 1000 PB";
  }

  synchronized boolean hasRoomFor(double bytes) {
    return held + claimed + bytes <= BUDGET;
  }

  synchronized Claim claim(double bytes, String work, String remedy) {
    if (!hasRoomFor(bytes)) {
      throw new Refusal(
          String.format(
              "%s needs %s of memory, and a node may use %s (three quarters of Java's -Xmx). %s",
              work, describe(held + claimed + bytes), describe((double) BUDGET), remedy));
    }
    long size = (long) bytes;
    if (claimed + size > LARGE && !hasTurn && !ended) {
      awaitTurn();
    }
    double spare = monitor.spareHeap(bytes);
    if (spare < bytes) {
      release(0);
      throw new Refusal(
          String.format(
              "%s needs %s of memory, and only %s is free beside what is already in use. Close"
                  + " other workflows, or raise Java's -Xmx. %s",
              work, describe(bytes), describe(Math.max(0, spare)), remedy));
    }
    claimed += size;
    peak = Math.max(peak, claimed);
    return () -> release(size);
  }

  /** The ledger of a job within this one. Under a job that has the turn, parts share that turn. */
  synchronized Memory part() {
    Memory part = new Memory(monitor, hasTurn ? turnAmongParts : turn, held + claimed);
    part.ended = ended;
    return part;
  }

  /** How many jobs like this one could be held at once without being large together. */
  synchronized long copiesThatAreSmall() {
    return LARGE / Math.max(1, peak);
  }

  synchronized void end() {
    ended = true;
    passTurn();
  }

  private synchronized void release(long size) {
    claimed -= size;
    if (claimed <= LARGE) {
      passTurn();
    }
  }

  private void passTurn() {
    if (hasTurn) {
      hasTurn = false;
      turn.release();
    }
  }

  private void awaitTurn() {
    try {
      while (!turn.tryAcquire(100, TimeUnit.MILLISECONDS)) {
        if (monitor.isCancelled()) {
          throw new CancellationException();
        }
        monitor.progress(0, "Waiting for another large computation to free its memory");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    hasTurn = true;
  }
}
