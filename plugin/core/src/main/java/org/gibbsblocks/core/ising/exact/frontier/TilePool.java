package org.gibbsblocks.core.ising.exact.frontier;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.run.Run;

/** The tables, tiles and threads of one computation on a front. Memory is used again and again. */
public final class TilePool {
  private static final int MOST_TASKS = 64;

  /** Less work than this is not worth waking a thread for. */
  private static final double ENTRIES_PER_TASK = 1 << 18;

  /** With the array's header, this makes rows that lie side by side equally aligned. */
  private static final int PADDING = 2;

  private final Tiling tiling;
  private final Run run;
  private final Deque<double[]> tables = new ArrayDeque<>();
  private final Queue<Scratch> idle = new ConcurrentLinkedQueue<>();

  /** Work on one item, such as a tile, as a part of a numbered task. */
  interface Job {
    void run(int task, int item, Scratch scratch);
  }

  /** One thread's tiles: rows of entries that stay in the cache while sites are summed out. */
  final class Scratch {
    private double[][][] tiles = {};

    /** A tile with at least this many rows, holding anything finite. */
    double[][] tile(int index, int rows) {
      if (index >= tiles.length) {
        int known = tiles.length;
        tiles = Arrays.copyOf(tiles, index + 1);
        Arrays.fill(tiles, known, tiles.length, new double[0][]);
      }
      if (tiles[index].length < rows) {
        tiles[index] = new double[rows][tiling.lanes() + PADDING];
      }
      return tiles[index];
    }
  }

  public TilePool(Tiling tiling, Run run) {
    this.tiling = tiling;
    this.run = run;
  }

  Tiling tiling() {
    return tiling;
  }

  /** Tables that are large enough for the widest front, holding anything. */
  double[][] tables(int count) {
    double[][] taken = new double[count][];
    int size = Scopes.size(tiling.front().states(), tiling.front().width());
    Arrays.setAll(taken, k -> tables.isEmpty() ? new double[size] : tables.pop());
    return taken;
  }

  void release(double[][] planes) {
    for (double[] table : planes) {
      tables.push(table);
    }
  }

  /** By the work alone, so that sums by task do not depend on the threads. */
  static int tasks(int items, double entries) {
    return (int) Math.max(1, Math.min(Math.min(items, MOST_TASKS), entries / ENTRIES_PER_TASK));
  }

  void forEach(int items, int tasks, Job job) {
    if (tasks == 1) {
      work(0, 0, items, job);
    } else {
      run.parallel(
          tasks,
          task ->
              work(
                  task,
                  (int) ((long) items * task / tasks),
                  (int) (items * (task + 1L) / tasks),
                  job));
    }
  }

  private void work(int task, int from, int to, Job job) {
    Scratch free = idle.poll();
    Scratch scratch = free == null ? new Scratch() : free;
    for (int item = from; item < to; item++) {
      job.run(task, item, scratch);
    }
    idle.add(scratch);
  }
}
