package org.gibbsblocks.knime;

import java.util.concurrent.Semaphore;
import org.knime.core.node.KNIMEConstants;
import org.knime.core.util.ThreadPool;

/**
 * Holds a free place in KNIME's thread pool for each thread that a computation adds to the node's
 * own, so that all nodes together stay within KNIME's limit.
 */
final class ThreadLease implements AutoCloseable {
  private final Semaphore returned = new Semaphore(0);
  private int places;

  ThreadLease() {
    ThreadPool current = ThreadPool.currentPool();
    ThreadPool pool = current == null ? KNIMEConstants.GLOBAL_THREAD_POOL : current;
    int wanted = Runtime.getRuntime().availableProcessors() - 1;
    Runnable holdPlace = returned::acquireUninterruptibly;
    while (places < wanted && pool.trySubmit(holdPlace) != null) {
      places++;
    }
  }

  int threads() {
    return 1 + places;
  }

  @Override
  public void close() {
    returned.release(places);
  }
}
