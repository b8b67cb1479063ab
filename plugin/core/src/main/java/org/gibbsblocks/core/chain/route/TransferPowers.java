package org.gibbsblocks.core.chain.route;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.PairWeights;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.run.Run;

/**
 * The uniform step A and its squares A², A⁴, ... up to A^(2^top). With top 0 there are none.
 *
 * <p>Repeated squaring (Knuth, vol. 2, 4.6.3): W³ time and W² memory a level, with W windows.
 */
public final class TransferPowers {
  private final List<TransferMatrix> levels = new ArrayList<>();
  private final List<Mass[]> matrices = new ArrayList<>();
  private final int top;

  public TransferPowers(TransferMatrix step, int top, Semiring fold, Run run) {
    this.top = top;
    levels.add(step);
    if (top > 0) {
      matrices.add(step.forward(TransferMatrix.identity(step.windows()), fold, run));
    }
    for (int level = 1; level <= top; level++) {
      run.progress((level - 1.0) / top, "Squaring the transfer matrix");
      matrices.add(levels.get(level - 1).forward(matrices.get(level - 1), fold, run));
      levels.add(TransferMatrix.dense(matrices.get(level), step.windows(), level == top));
    }
  }

  public static double bytes(int windows, int top) {
    return top == 0
        ? 0
        : (top + 1.0) * windows * windows * Mass.BYTES + 1.5 * PairWeights.flatBytes(windows);
  }

  /** How many moves {@link #across} gives. */
  static long moves(long steps, int top) {
    return (steps >> top) + Long.bitCount(steps & ((1L << top) - 1));
  }

  TransferMatrix level(int level) {
    return levels.get(level);
  }

  /** A^(2^level), row by row. */
  Mass[] matrix(int level) {
    return matrices.get(level);
  }

  /** Moves that together make so many steps. */
  public List<TransferMatrix> across(long steps) {
    List<TransferMatrix> largest =
        Collections.nCopies(Math.toIntExact(steps >> top), levels.get(top));
    if (top == 0) {
      return largest;
    }
    List<TransferMatrix> moves = new ArrayList<>(largest);
    for (int level = 0; level < top; level++) {
      if ((steps >> level & 1) == 1) {
        moves.add(levels.get(level));
      }
    }
    return moves;
  }
}
