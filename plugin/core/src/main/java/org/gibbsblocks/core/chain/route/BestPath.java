package org.gibbsblocks.core.chain.route;

import java.util.Arrays;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.run.Run;

/**
 * The states of one most probable sequence at some of its positions. The chain is crossed in legs
 * of 2^k steps, and a leg is halved only where a wanted position lies, so the cost is log T and the
 * sequence is the same whichever positions are asked for.
 *
 * <p>The recursion is that of Viterbi 1967.
 */
public final class BestPath {
  /** Sequences whose probabilities differ by less than this share are equally good. */
  public static final double TIE = 1e-13;

  private static final int BYTES_PER_LEG = 36;

  private final ChainSteps steps;
  private final TransferPowers powers;
  private final PositionSet wanted;
  private final short[] states;
  private final Run run;
  private int found;

  private BestPath(ChainSteps steps, TransferPowers powers, PositionSet wanted, Run run) {
    this.steps = steps;
    this.powers = powers;
    this.wanted = wanted;
    this.run = run;
    states = new short[wanted.size()];
  }

  /** The chain has an allowed path. */
  public static short[] at(PositionSet wanted, ChainSteps steps, int top, Run run) {
    long leaps =
        Arrays.stream(steps.uniformStretches()).map(n -> TransferPowers.moves(n, top)).sum();
    int legs = Math.toIntExact(steps.irregularCount() + leaps);
    return run.withClaim(
        TransferPowers.bytes(steps.windows(), top)
            + BackwardMessages.bytes(steps, legs, BackwardMessages.USUAL_BYTES)
            + (top == 0 ? 0.0 : (double) BYTES_PER_LEG * leaps),
        "Finding the most probable sequence",
        "Use fewer states or positions.",
        () -> {
          TransferPowers powers =
              new TransferPowers(steps.uniform(), top, Semiring.BEST, run.part(0, 0.5));
          return new BestPath(steps, powers, wanted, run.part(0.5, 1)).follow(legEnds(steps, top));
        });
  }

  private static PositionSet legEnds(ChainSteps steps, int top) {
    GibbsChain chain = steps.chain();
    if (top == 0) {
      return PositionSet.range(chain.first(), chain.last());
    }
    PositionSet.Builder ends = new PositionSet.Builder();
    for (long position = chain.first(); position < chain.end(); ) {
      long uniform = Math.max(1, steps.uniformFrom(position));
      position += Math.min(1L << top, Long.highestOneBit(uniform));
      ends.add(position - 1, position - 1);
    }
    return ends.build();
  }

  private short[] follow(PositionSet ends) {
    Route route = new TransferRecursion(steps, Semiring.BEST, powers::across);
    BackwardMessages futures =
        new BackwardMessages(steps, route, ends, BackwardMessages.USUAL_BYTES, run);
    Run quiet = run.quiet();
    long start = steps.chain().first();
    Mass[] whole = route.backward(futures.after(0, quiet), start, ends.get(0) + 1, quiet);
    int row = firstBest(steps.byStart(whole));
    int window = row;
    for (int leg = 0; found < states.length; leg++) {
      run.checkCancelled();
      int level = Long.numberOfTrailingZeros(ends.get(leg) + 1 - start);
      TransferMatrix move = level == 0 ? steps.at(start) : powers.level(level);
      int next =
          move.next(window, firstBest(move.branches(window, futures.after(leg, quiet), row)));
      fill(start, level, window, next);
      window = next;
      start += 1L << level;
    }
    return states;
  }

  /** Finds the wanted states among the 2^level steps that lead from one window to another. */
  private void fill(long start, int level, int from, int to) {
    if (found == states.length || wanted.get(found) >= start + (1L << level)) {
      return;
    }
    if (level == 0) {
      states[found++] = (short) (to % steps.chain().states());
      return;
    }
    run.checkCancelled();
    Mass[] half = powers.matrix(level - 1);
    Mass[] through = new Mass[steps.windows()];
    int size = through.length;
    Arrays.setAll(through, middle -> half[from * size + middle].times(half[middle * size + to]));
    int middle = firstBest(through);
    fill(start, level - 1, from, middle);
    fill(start + (1L << (level - 1)), level - 1, middle, to);
  }

  private static int firstBest(Mass[] choices) {
    Mass best = Semiring.BEST.total(choices);
    int choice = 0;
    while (choices[choice].over(best) < 1 - TIE) {
      choice++;
    }
    return choice;
  }
}
