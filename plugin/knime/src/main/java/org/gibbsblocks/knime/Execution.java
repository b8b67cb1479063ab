package org.gibbsblocks.knime;

import java.util.function.Function;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionMonitor;

/** Gives a computation KNIME's threads, heap, progress bar and cancel button. */
final class Execution implements Monitor {
  private final ExecutionMonitor monitor;
  private final ThreadLease lease;

  private Execution(ExecutionMonitor monitor, ThreadLease lease) {
    this.lease = lease;
    this.monitor = monitor;
  }

  static <T> T run(ExecutionMonitor monitor, Function<Run, T> work)
      throws CanceledExecutionException {
    try (ThreadLease lease = new ThreadLease()) {
      return Run.with(lease.mostThreads(), new Execution(monitor, lease), work);
    } catch (RuntimeException e) {
      // Cancelling also interrupts the thread, which KNIME's tables report in ways of their own.
      monitor.checkCanceled();
      throw e;
    }
  }

  @Override
  public boolean isCancelled() {
    try {
      monitor.checkCanceled();
      return false;
    } catch (CanceledExecutionException e) {
      return true;
    }
  }

  @Override
  public void progress(double fraction, String message) {
    monitor.setProgress(fraction, message);
  }

  @Override
  public int threadsAllowed() {
    return lease.threads();
  }

  @Override
  public double spareHeap(double wanted) {
    return SharedHeap.spare(wanted);
  }
}
