package org.gibbsblocks.core.run;

import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** What every long computation is given: threads, memory, progress and cancellation. */
public final class Run {
  private final Workers workers;
  private final Memory memory;
  private final Monitor monitor;
  private final double from;
  private final double to;

  private Run(Workers workers, Memory memory, Monitor monitor, double from, double to) {
    this.workers = workers;
    this.memory = memory;
    this.monitor = monitor;
    this.from = from;
    this.to = to;
  }

  /** Does the work on at most {@code threads} threads, none of which outlives the call. */
  public static <T> T with(int threads, Monitor monitor, Function<Run, T> work) {
    Memory memory = new Memory(monitor);
    try (Workers workers = new Workers(threads, monitor)) {
      return work.apply(new Run(workers, memory, monitor, 0, 1));
    } finally {
      memory.end();
    }
  }

  /** A silent run on the calling thread. Having no end, it never takes the large jobs' turn. */
  public static Run serial() {
    Memory memory = new Memory(Monitor.SILENT);
    memory.end();
    return new Run(new Workers(1, Monitor.SILENT), memory, Monitor.SILENT, 0, 1);
  }

  /** For sizing scratch space only: no result may depend on it. */
  public int threads() {
    return workers.threads();
  }

  /** Calls {@code task} with 0 to {@code tasks - 1}, in any order and thread. Calls may nest. */
  public void parallel(int tasks, IntConsumer task) {
    workers.forEach(
        tasks,
        index -> {
          checkCancelled();
          task.accept(index);
        });
  }

  /** Throws {@link CancellationException} once the user has cancelled. Cheap. */
  public void checkCancelled() {
    if (monitor.isCancelled()) {
      throw new CancellationException();
    }
  }

  /** Reports how far this run or part is, from 0 to 1, and checks for cancellation. */
  public void progress(double fraction, String message) {
    checkCancelled();
    monitor.progress(at(fraction), message);
  }

  /** The same run, with its progress mapped into a stretch of this one's. */
  public Run part(double start, double end) {
    return new Run(workers, memory, monitor, at(start), at(end));
  }

  /**
   * Claims heap before it is allocated, or refuses with "{@code work} needs 3 GB ... {@code
   * remedy}". A claim that is never closed lasts until the job ends.
   */
  public Memory.Claim claim(double bytes, String work, String remedy) {
    return memory.claim(bytes, work, remedy);
  }

  /** Whether a claim of this much fits the budget now. For advice: no result may depend on it. */
  public boolean hasRoomFor(double bytes) {
    return memory.hasRoomFor(bytes);
  }

  /** Computes under a {@link #claim} that ends with the computation. */
  public <T> T withClaim(double bytes, String work, String remedy, Supplier<T> computation) {
    Memory.Claim claim = claim(bytes, work, remedy);
    try {
      return computation.get();
    } finally {
      claim.close();
    }
  }

  /** Does one of several independent jobs, whose claims are counted apart and end with it. */
  public <T> T job(Function<Run, T> work) {
    Memory own = memory.part();
    try {
      return work.apply(new Run(workers, own, monitor, from, to));
    } finally {
      own.end();
    }
  }

  /** How many jobs with this one's largest claim can safely be held in memory at once. */
  public long jobsThatFit() {
    return memory.copiesThatAreSmall();
  }

  /** The same run for a step whose own progress would only be noise. */
  public Run quiet() {
    Monitor cancelOnly =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return monitor.isCancelled();
          }

          @Override
          public void progress(double fraction, String message) {}
        };
    return new Run(workers, memory, cancelOnly, from, to);
  }

  private double at(double fraction) {
    return from + (to - from) * Math.max(0, Math.min(1, fraction));
  }
}
