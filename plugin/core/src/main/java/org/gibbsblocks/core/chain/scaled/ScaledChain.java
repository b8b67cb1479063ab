package org.gibbsblocks.core.chain.scaled;

import java.util.Arrays;
import java.util.Optional;
import org.gibbsblocks.core.chain.mass.DoubleDouble;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.chain.route.BestPath;
import org.gibbsblocks.core.chain.route.ChainSteps;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Run;

/**
 * Every forward and backward message of a long open chain, in doubles that are scaled at each step
 * (Rabiner 1989). With W windows of N states a position costs a few times W·N, and about 16·W + 8·N
 * bytes.
 */
public final class ScaledChain {
  /** A shorter chain is quick enough with 28 digits. */
  private static final int SHORTEST = 10_000;

  private static final double MOST_BYTES = 0.3 * Memory.PLANNING_BUDGET;

  private final ScaledSteps steps;
  private final long first;
  private final boolean markov;
  private final int windows;
  private final double[] pasts;
  private final double[] futures;
  private final double[] growths;
  private final double[] futureLogs;
  private double logZ;

  private ScaledChain(ScaledSteps steps, ChainSteps exact) {
    this.steps = steps;
    first = exact.chain().first();
    markov = exact.isMarkov();
    windows = steps.windows();
    pasts = new double[steps.length() * windows];
    futures = new double[pasts.length];
    growths = new double[steps.length()];
    futureLogs = new double[steps.length()];
  }

  /** Empty for a ring, a short or vast chain, and wherever doubles could not be proved enough. */
  public static Optional<ScaledChain> of(ChainSteps exact, Run run) {
    GibbsChain chain = exact.chain();
    double bytes = chain.length() * (30 + 18.0 * exact.windows() + 8.0 * chain.states());
    if (chain.cyclic() || chain.length() < SHORTEST || bytes > MOST_BYTES) {
      return Optional.empty();
    }
    bytes += exact.countOwnPairs() * (16 + 8.0 * exact.windows() * chain.states());
    if (bytes > MOST_BYTES) {
      return Optional.empty();
    }
    Memory.Claim claim =
        run.claim(
            bytes, "A chain of " + chain.length() + " positions", "Use fewer states or positions.");
    Optional<ScaledChain> scaled =
        ScaledSteps.of(exact, run)
            .filter(steps -> RoundingBound.holds(steps, run))
            .map(steps -> new ScaledChain(steps, exact))
            .filter(found -> found.sumBackwards(run) && found.sumForwards(run));
    if (scaled.isEmpty()) {
      claim.close();
    }
    return scaled;
  }

  private boolean sumBackwards(Run run) {
    double[] future = new double[windows];
    Arrays.fill(future, 1);
    DoubleDouble log = DoubleDouble.ZERO;
    for (int step = steps.length() - 1; step >= 0; step--) {
      run.checkCancelled();
      System.arraycopy(future, 0, futures, step * windows, windows);
      futureLogs[step] = log.high();
      future = steps.backward(step, future);
      double largest = ScaledSteps.normalise(future);
      if (!(largest > 0)) {
        return false;
      }
      log = log.plus(DoubleDouble.sum(Math.log(largest), steps.logScale(step)));
    }
    logZ = log.high() + Math.log(future[0]);
    return future[0] > 0;
  }

  private boolean sumForwards(Run run) {
    double[] past = past(-1);
    for (int step = 0; step < steps.length(); step++) {
      run.checkCancelled();
      past = steps.forward(step, past);
      growths[step] = ScaledSteps.normalise(past);
      if (!(growths[step] > 0)) {
        return false;
      }
      System.arraycopy(past, 0, pasts, step * windows, windows);
    }
    return true;
  }

  public ScaledSteps steps() {
    return steps;
  }

  public int stepOf(long position) {
    return (int) (position - first);
  }

  /** The forward message just after a step; before the first, it holds window 0 alone. */
  public double[] past(int step) {
    return step < 0
        ? Arrays.copyOf(new double[] {1}, windows)
        : Arrays.copyOfRange(pasts, step * windows, (step + 1) * windows);
  }

  public double[] future(int step) {
    return Arrays.copyOfRange(futures, step * windows, (step + 1) * windows);
  }

  /** What the forward message was divided by at this step. */
  public double growth(int step) {
    return growths[step];
  }

  /** NaN with longer lags. */
  public double futurePotential(int step, int state) {
    return markov ? futureLogs[step] + Math.log(futures[step * windows + state]) : Double.NaN;
  }

  public double logZ() {
    return logZ;
  }

  /** The sum of each state's entropy given those before it, in which nothing cancels. */
  public double entropy(Run run) {
    DoubleDouble entropy = DoubleDouble.ZERO;
    double[] branches = new double[steps.states()];
    for (int step = 0; step < steps.length(); step++) {
      run.checkCancelled();
      double[] before = past(step - 1);
      double total = 0;
      double surprise = 0;
      for (int window = 0; window < windows; window++) {
        if (before[window] > 0) {
          double heaviest = branches[heaviest(step, window, futures, step * windows, branches)];
          double others = 0;
          double weighted = 0;
          boolean passed = false;
          for (double branch : branches) {
            if (branch == heaviest && !passed) {
              passed = true;
            } else if (branch > 0) {
              others += branch;
              weighted -= branch * Math.log(branch / heaviest);
            }
          }
          total += before[window] * (heaviest + others);
          if (others > 0) {
            surprise +=
                before[window] * (weighted + (heaviest + others) * Math.log1p(others / heaviest));
          }
        }
      }
      entropy = entropy.plus(new DoubleDouble(surprise / total, 0));
    }
    return entropy.high();
  }

  /** Fills in the weight of each state after a window, and gives the first of the heaviest. */
  private int heaviest(int step, int window, double[] messages, int offset, double[] branches) {
    int to = offset + steps.next(window);
    int best = 0;
    for (int z = 0; z < branches.length; z++) {
      branches[z] = steps.weight(step, window, z) * messages[to + z];
      best = branches[z] > branches[best] ? z : best;
    }
    return best;
  }

  /** The states of a most probable sequence (Viterbi 1967); empty where it leaves the range. */
  public Optional<short[]> bestPath(PositionSet wanted, Run run) {
    short[] choices = new short[pasts.length];
    double[] branches = new double[steps.states()];
    double[] future = future(steps.length() - 1);
    for (int step = steps.length() - 1; step >= 0; step--) {
      run.checkCancelled();
      double[] before = new double[windows];
      for (int window = 0; window < windows; window++) {
        before[window] = branches[heaviest(step, window, future, 0, branches)];
        while (branches[choices[step * windows + window]] < before[window] * (1 - BestPath.TIE)) {
          choices[step * windows + window]++;
        }
      }
      future = before;
      if (!(ScaledSteps.normalise(future) > 0)) {
        return Optional.empty();
      }
    }
    short[] states = new short[wanted.size()];
    for (int step = 0, window = 0, found = 0; found < states.length; step++) {
      short state = choices[step * windows + window];
      window = steps.next(window) + state;
      if (stepOf(wanted.get(found)) == step) {
        states[found++] = state;
      }
    }
    return Optional.of(states);
  }
}
