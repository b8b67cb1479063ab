package org.gibbsblocks.core.sbm.internal.sparse;

import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;

/** Stretches of nodes for threads. They depend on the work alone, so sums over them repeat. */
public record NodeChunks(int first, int end, int count) {
  private static final long WORK_A_CHUNK = 1 << 16;
  private static final int MOST = 64;

  /** The work on one stretch. */
  @FunctionalInterface
  public interface Task {
    void run(int chunk, int from, int to);
  }

  public static NodeChunks of(int first, int end, long work) {
    return new NodeChunks(first, end, (int) Math.max(1, Math.min(MOST, work / WORK_A_CHUNK)));
  }

  public static NodeChunks of(Network network) {
    return of(0, network.size(), network.work());
  }

  public static NodeChunks ofSide(Network network, int side) {
    int first = network.nodes().first(side);
    return of(first, first + network.nodes().on(side), network.work());
  }

  public NodeChunks atMost(long most) {
    return new NodeChunks(first, end, (int) Math.max(1, Math.min(count, most)));
  }

  public void forEach(Run run, Task task) {
    run.parallel(count, chunk -> task.run(chunk, start(chunk), start(chunk + 1)));
  }

  private int start(int chunk) {
    return first + (int) ((long) (end - first) * chunk / count);
  }
}
