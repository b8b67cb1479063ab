package org.gibbsblocks.core.run;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The threads of one run. The caller works too, so nested loops cannot deadlock. */
final class Workers implements AutoCloseable {
  private static final long NANOS_BETWEEN_ASKING = 10_000_000;

  private final int threads;
  private final Monitor monitor;
  private final AtomicInteger helping = new AtomicInteger();
  private final ThreadPoolExecutor pool;
  private final List<Thread> started = new CopyOnWriteArrayList<>();

  Workers(int threads, Monitor monitor) {
    this.monitor = monitor;
    this.threads = threads;
    int helpers = Math.max(1, threads - 1);
    // An offer of help that finds the queue full can be dropped: the caller does the tasks itself.
    pool =
        new ThreadPoolExecutor(
            helpers,
            helpers,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(4 * helpers),
            this::newThread,
            new ThreadPoolExecutor.DiscardOldestPolicy());
  }

  int threads() {
    return threads;
  }

  void forEach(int tasks, IntConsumer task) {
    Loop loop = new Loop(tasks, task);
    for (int helper = 1; helper < Math.min(threads, tasks); helper++) {
      pool.execute(() -> help(loop));
    }
    loop.work(() -> true);
    loop.finish();
  }

  /**
   * Takes tasks whenever the host allows one more thread. A task that has begun is finished in any
   * case: its thread may hold a lock or memory that the others wait for.
   */
  private void help(Loop loop) {
    while (loop.hasOpenTasks() && !Thread.currentThread().isInterrupted()) {
      if (helping.incrementAndGet() < monitor.threadsAllowed()) {
        loop.work(() -> helping.get() < monitor.threadsAllowed());
      }
      helping.decrementAndGet();
      if (loop.hasOpenTasks()) {
        LockSupport.parkNanos(NANOS_BETWEEN_ASKING);
      }
    }
  }

  private Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "gibbsblocks-worker");
    thread.setDaemon(true);
    started.add(thread);
    return thread;
  }

  /** Returns once every thread has ended, even where the host cancels by interrupting. */
  @Override
  public void close() {
    pool.shutdownNow();
    boolean interrupted = false;
    for (Thread thread : started) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static final class Loop {
    private final int tasks;
    private final IntConsumer task;
    private final AtomicInteger next = new AtomicInteger();
    private final Semaphore ended = new Semaphore(0);
    private volatile int firstFailed = Integer.MAX_VALUE;
    private @Nullable Throwable failure;

    Loop(int tasks, IntConsumer task) {
      this.tasks = tasks;
      this.task = task;
    }

    boolean hasOpenTasks() {
      return next.get() < tasks;
    }

    void work(BooleanSupplier mayGoOn) {
      int taken = 0;
      while (mayGoOn.getAsBoolean()) {
        int index = next.getAndIncrement();
        if (index >= tasks) {
          break;
        }
        taken++;
        try {
          if (index < firstFailed) {
            task.accept(index);
          }
        } catch (RuntimeException | Error e) {
          fail(index, e);
        }
      }
      ended.release(taken);
    }

    // The lowest task's failure wins, so that the message does not depend on the thread count.
    private synchronized void fail(int index, Throwable cause) {
      if (index < firstFailed) {
        firstFailed = index;
        failure = cause;
      }
    }

    void finish() {
      ended.acquireUninterruptibly(tasks);
      if (failure instanceof RuntimeException exception) {
        throw exception;
      }
      if (failure instanceof Error error) {
        throw error;
      }
    }
  }
}
