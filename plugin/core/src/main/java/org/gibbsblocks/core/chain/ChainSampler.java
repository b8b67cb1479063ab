package org.gibbsblocks.core.chain;

import java.util.function.IntConsumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.chain.route.BackwardMessages;
import org.gibbsblocks.core.chain.route.ChainSteps;
import org.gibbsblocks.core.chain.route.Route;
import org.gibbsblocks.core.chain.route.SquaringPlan;
import org.gibbsblocks.core.chain.route.TransferPowers;
import org.gibbsblocks.core.chain.route.TransferRecursion;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;

/**
 * Exact samples, drawn a position at a time from the paper's Markov transitions (2).
 *
 * <p>Guyon and Hardouin 2009. One backward pass, T·W·N with W windows of N states, then T·N a
 * sample.
 */
public final class ChainSampler {
  /** Every sample reads all futures, so it pays to hold more of them than usual. */
  private static final int FUTURES_BYTES = 4 * BackwardMessages.USUAL_BYTES;

  private final ChainSteps steps;
  private final BackwardMessages futures;
  private final Mass[] starts;
  private final double logZ;

  /** Refuses a chain that is too large, or has no allowed path. */
  public ChainSampler(GibbsChain chain, Run run) {
    steps = new ChainSteps(chain, run);
    String remedy = "Use fewer states or positions, or shorter lags.";
    SquaringPlan.recursion(steps).orRefuse(remedy);
    PositionSet all = PositionSet.range(chain.first(), chain.last());
    run.claim(
        BackwardMessages.bytes(steps, all.size(), FUTURES_BYTES), "Sampling this chain", remedy);
    Route route =
        new TransferRecursion(
            steps, Semiring.SUM, new TransferPowers(steps.uniform(), 0, Semiring.SUM, run)::across);
    futures = new BackwardMessages(steps, route, all, FUTURES_BYTES, run);
    starts =
        steps.byStart(steps.at(chain.first()).backward(futures.after(0, run), Semiring.SUM, run));
    logZ = ChainNormaliser.checked(Semiring.SUM.total(starts), steps, route, run).log();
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
      TransferMatrix step = steps.at(chain.first() + index);
      int state = choose(step.branches(window, futures.after(index, quiet), row), random);
      states.accept(state);
      window = step.next(window, state);
    }
  }

  private static int choose(Mass[] choices, UniformRandomProvider random) {
    Mass total = Semiring.SUM.total(choices);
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
