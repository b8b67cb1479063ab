package org.gibbsblocks.knime;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.util.ThreadPool;

/**
 * Holds a free place in KNIME's thread pool for each thread that a computation adds to the node's
 * own. All places go back after each short term, and only those that nobody else takes are leased
 * again. The pool's queue would not show every waiter: a node that has stepped aside, such as a CSV
 * Reader, waits outside it.
 */
final class ThreadLease implements AutoCloseable {
  private static final long TERM_MILLIS = 100;
  private static final long PAUSE_MILLIS = 5;
  private static final int IDLE_TERMS = 10;

  private final ThreadPool pool;
  private final int mostThreads;
  private final Semaphore closed = new Semaphore(0);
  private volatile int places;
  private volatile int termsSinceAsked;

  ThreadLease() {
    ThreadPool current = ThreadPool.currentPool();
    pool = current == null ? KNIMEConstants.GLOBAL_THREAD_POOL : current;
    mostThreads = Math.min(Runtime.getRuntime().availableProcessors(), pool.getMaxThreads());
    if (mostThreads > 1) {
      Thread keeper = new Thread(this::renewUntilClosed, "gibbsblocks-lease");
      keeper.setDaemon(true);
      keeper.start();
    }
  }

  int mostThreads() {
    return mostThreads;
  }

  /** The node's own thread and the leased ones. A computation that stops asking gets none. */
  int threads() {
    if (termsSinceAsked != 0) {
      termsSinceAsked = 0;
    }
    return 1 + places;
  }

  private void renewUntilClosed() {
    try {
      while (!holdOneTerm()) {
        Thread.sleep(PAUSE_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      places = 0;
    }
  }

  /** Whether the lease was closed meanwhile. */
  private boolean holdOneTerm() throws InterruptedException {
    termsSinceAsked = Math.min(IDLE_TERMS, termsSinceAsked + 1);
    int wanted = termsSinceAsked < IDLE_TERMS ? mostThreads - 1 : 0;
    Semaphore termEnded = new Semaphore(0);
    Runnable holdPlace = termEnded::acquireUninterruptibly;
    int taken = 0;
    try {
      while (taken < wanted && pool.trySubmit(holdPlace) != null) {
        taken++;
      }
      places = taken;
      return closed.tryAcquire(TERM_MILLIS, TimeUnit.MILLISECONDS);
    } finally {
      termEnded.release(taken);
    }
  }

  @Override
  public void close() {
    closed.release();
  }
}
