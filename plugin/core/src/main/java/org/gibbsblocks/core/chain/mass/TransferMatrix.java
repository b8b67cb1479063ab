package org.gibbsblocks.core.chain.mass;

import java.util.Arrays;
import org.gibbsblocks.core.chain.mass.Semiring.Slice;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * One move along a chain: the paper's matrix A, or a power of it.
 *
 * <p>A window holds the last few states as the digits of a number, the newest lowest. From window
 * w, branch z leads to window (w·branches + z) mod windows, with the weight pairs[w·branches +
 * z]·singles[z]. A message has a mass for each window, in one row or several.
 */
public final class TransferMatrix {
  private static final int WORK_WORTH_SHARING = 1 << 16;
  private static final int LONG_SUM = 512;

  private final PairWeights table;
  private final Mass[] pairs;
  private final Mass[] singles;
  private final int branches;
  private final int windows;
  private final int groups;

  public TransferMatrix(PairWeights table, Mass[] singles) {
    this.table = table;
    pairs = table.masses();
    this.singles = singles;
    branches = singles.length;
    windows = pairs.length / branches;
    groups = windows / branches;
  }

  /** The move from any window to any other, by a square matrix. */
  public static TransferMatrix dense(Mass[] matrix, int windows, boolean reused) {
    return new TransferMatrix(new PairWeights(matrix, windows, reused), filled(windows, Mass.ONE));
  }

  public static Mass[] filled(int size, Mass value) {
    Mass[] masses = new Mass[size];
    Arrays.fill(masses, value);
    return masses;
  }

  public static Mass[] identity(int windows) {
    Mass[] matrix = filled(windows * windows, Mass.ZERO);
    for (int window = 0; window < windows; window++) {
      matrix[window * windows + window] = Mass.ONE;
    }
    return matrix;
  }

  /** By window and branch. Steps with the same pairs share the array. */
  public Mass[] pairs() {
    return pairs;
  }

  public Mass[] singles() {
    return singles;
  }

  public int windows() {
    return windows;
  }

  public int next(int window, int branch) {
    return window % groups * branches + branch;
  }

  /** The weight of each branch from a window, with all that can follow it in one row. */
  public Mass[] branches(int window, Mass[] future, int row) {
    Mass[] masses = new Mass[branches];
    for (int z = 0; z < branches; z++) {
      masses[z] =
          pairs[window * branches + z]
              .times(singles[z])
              .times(future[row * windows + next(window, z)]);
    }
    return masses;
  }

  /** The message after this move, from the one before it. */
  public Mass[] forward(Mass[] past, Semiring fold, Run run) {
    FlatSlice[] flat = table.flatColumns(past.length / windows, run);
    return byRow(past, run, (result, offset) -> forwardRow(past, result, offset, fold, flat, run));
  }

  /** The message before this move, from the one after it. */
  public Mass[] backward(Mass[] future, Semiring fold, Run run) {
    FlatSlice[] flat = table.flatRows(future.length / windows, run);
    return byRow(
        future, run, (result, offset) -> backwardRow(future, result, offset, fold, flat, run));
  }

  private interface RowWork {
    void fill(Mass[] result, int offset);
  }

  private Mass[] byRow(Mass[] message, Run run, RowWork work) {
    Mass[] result = new Mass[message.length];
    if ((long) message.length * branches >= WORK_WORTH_SHARING) {
      run.parallel(message.length / windows, row -> work.fill(result, row * windows));
    } else {
      run.checkCancelled();
      for (int offset = 0; offset < message.length; offset += windows) {
        work.fill(result, offset);
      }
    }
    return result;
  }

  // Zeros at either end are passed over, so a move from an observed state costs N and not N².
  private void forwardRow(
      Mass[] past, Mass[] result, int offset, Semiring fold, FlatSlice[] flat, Run run) {
    for (int group = 0; group < groups; group++) {
      Slice sources = new Slice(past, offset + group, groups);
      int first = firstAllowed(sources);
      int count = lastAllowed(sources, first) - first + 1;
      Slice allowed = new Slice(past, offset + group + first * groups, groups);
      FlatSlice fast = flatten(sources, count, flat);
      for (int z = 0, to = group * branches; z < branches; z++, to++) {
        checkIfLong(count, run);
        Slice weights = new Slice(pairs, first * windows + to, windows);
        Mass sum = fast == null ? fold.dot(allowed, weights, count) : fast.dot(flat[to], fold);
        result[offset + to] = sum.times(singles[z]);
      }
    }
  }

  private void backwardRow(
      Mass[] future, Mass[] result, int offset, Semiring fold, FlatSlice[] flat, Run run) {
    Mass[] targets = new Mass[branches];
    for (int group = 0; group < groups; group++) {
      for (int z = 0; z < branches; z++) {
        targets[z] = singles[z].times(future[offset + group * branches + z]);
      }
      int first = firstAllowed(Slice.of(targets));
      int count = lastAllowed(Slice.of(targets), first) - first + 1;
      Slice allowed = new Slice(targets, first, 1);
      FlatSlice fast = flatten(Slice.of(targets), count, flat);
      for (int from = group; from < windows; from += groups) {
        checkIfLong(count, run);
        Slice weights = new Slice(pairs, from * branches + first, 1);
        result[offset + from] =
            fast == null ? fold.dot(weights, allowed, count) : fast.dot(flat[from], fold);
      }
    }
  }

  private @Nullable FlatSlice flatten(Slice masses, int allowed, FlatSlice[] flat) {
    return flat.length > 0 && allowed >= FlatSlice.SHORTEST
        ? new FlatSlice(masses, branches)
        : null;
  }

  private static void checkIfLong(int count, Run run) {
    if (count >= LONG_SUM) {
      run.checkCancelled();
    }
  }

  private int firstAllowed(Slice masses) {
    int first = 0;
    while (first < branches - 1 && masses.get(first).isZero()) {
      first++;
    }
    return first;
  }

  private int lastAllowed(Slice masses, int first) {
    int last = branches - 1;
    while (last > first && masses.get(last).isZero()) {
      last--;
    }
    return last;
  }
}
