package org.gibbsblocks.core.chain;

import java.util.function.IntConsumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;

/** Exact samples, drawn a position at a time from the paper's Markov transitions (2). */
public final class ChainSampler {
  /** Every sample reads all futures, so it pays to hold more of them than usual. */
  private static final int FUTURES_BYTES = 4 * Futures.USUAL_BYTES;

  private final Steps steps;
  private final Futures futures;
  private final Mass[] starts;
  private final double logZ;

  /** Refuses a chain that is too large, or has no allowed path. */
  public ChainSampler(GibbsChain chain, Run run) {
    steps = new Steps(chain, run);
    String remedy = "Use fewer states or positions, or shorter lags.";
    Plan.recursion(steps).orRefuse(remedy);
    Positions all = Positions.range(chain.first(), chain.last());
    run.claim(Futures.bytes(steps, all.size(), FUTURES_BYTES), "Sampling this chain", remedy);
    Route route =
        new Recursion(steps, Fold.SUM, new Powers(steps.uniform(), 0, Fold.SUM, run)::across);
    futures = new Futures(steps, route, all, FUTURES_BYTES, run);
    starts = steps.byStart(steps.at(chain.first()).backward(futures.after(0, run), Fold.SUM, run));
    logZ = Normaliser.checked(Fold.SUM.total(starts), steps, route, run).log();
  }

  public double logZ() {
    return logZ;
  }

  /** Gives the states of one sample in order. They depend on the seed and its number alone. */
  public void draw(long seed, long sample, Run run, IntConsumer states) {
    UniformRandomProvider random = RandomStreams.of(seed, sample);
    GibbsChain chain = steps.chain();
    Run quiet = run.quiet();
    int row = choose(starts, random);
    int window = row;
    for (int index = 0; index < chain.length(); index++) {
      run.checkCancelled();
      Transfer step = steps.at(chain.first() + index);
      int state = choose(step.branches(window, futures.after(index, quiet), row), random);
      states.accept(state);
      window = step.next(window, state);
    }
  }

  private static int choose(Mass[] choices, UniformRandomProvider random) {
    Mass total = Fold.SUM.total(choices);
    double rest = random.nextDouble();
    int chosen = 0;
    for (int choice = 0; choice < choices.length && rest >= 0; choice++) {
      double share = choices[choice].over(total);
      if (share > 0) {
        chosen = choice;
        rest -= share;
      }
    }
    return chosen;
  }
}
