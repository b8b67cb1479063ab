package org.gibbsblocks.core.chain;

import java.util.Arrays;
import org.gibbsblocks.core.run.Run;

/**
 * The states of one most probable sequence at some of its positions. The chain is crossed in legs
 * of 2^k steps, and a leg is halved only where a wanted position lies, so the cost is log T and the
 * sequence is the same whichever positions are asked for.
 */
final class BestPath {
  /** Sequences whose probabilities differ by less than this share are equally good. */
  private static final double TIE = 1e-13;

  private static final int BYTES_PER_LEG = 36;

  private final Steps steps;
  private final Powers powers;
  private final Positions wanted;
  private final short[] states;
  private final Run run;
  private int found;

  private BestPath(Steps steps, Powers powers, Positions wanted, Run run) {
    this.steps = steps;
    this.powers = powers;
    this.wanted = wanted;
    this.run = run;
    states = new short[wanted.size()];
  }

  /** The chain has an allowed path. */
  static short[] at(Positions wanted, Steps steps, int top, Run run) {
    long leaps = Arrays.stream(steps.uniformStretches()).map(n -> Powers.moves(n, top)).sum();
    int legs = Math.toIntExact(steps.irregularCount() + leaps);
    return run.withClaim(
        Powers.bytes(steps.windows(), top)
            + Futures.bytes(steps, legs, Futures.USUAL_BYTES)
            + (top == 0 ? 0.0 : (double) BYTES_PER_LEG * leaps),
        "Finding the most probable sequence",
        "Use fewer states or positions.",
        () -> {
          Powers powers = new Powers(steps.uniform(), top, Fold.BEST, run.part(0, 0.5));
          return new BestPath(steps, powers, wanted, run.part(0.5, 1)).follow(legEnds(steps, top));
        });
  }

  private static Positions legEnds(Steps steps, int top) {
    GibbsChain chain = steps.chain();
    if (top == 0) {
      return Positions.range(chain.first(), chain.last());
    }
    Positions.Builder ends = new Positions.Builder();
    for (long position = chain.first(); position < chain.end(); ) {
      long uniform = Math.max(1, steps.uniformFrom(position));
      position += Math.min(1L << top, Long.highestOneBit(uniform));
      ends.add(position - 1, position - 1);
    }
    return ends.build();
  }

  private short[] follow(Positions ends) {
    Route route = new Recursion(steps, Fold.BEST, powers::across);
    Futures futures = new Futures(steps, route, ends, Futures.USUAL_BYTES, run);
    Run quiet = run.quiet();
    long start = steps.chain().first();
    Mass[] whole = route.backward(futures.after(0, quiet), start, ends.get(0) + 1, quiet);
    int row = firstBest(steps.byStart(whole));
    int window = row;
    for (int leg = 0; found < states.length; leg++) {
      run.checkCancelled();
      int level = Long.numberOfTrailingZeros(ends.get(leg) + 1 - start);
      Transfer move = level == 0 ? steps.at(start) : powers.level(level);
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
    Mass best = Fold.BEST.total(choices);
    int choice = 0;
    while (choices[choice].over(best) < 1 - TIE) {
      choice++;
    }
    return choice;
  }
}
