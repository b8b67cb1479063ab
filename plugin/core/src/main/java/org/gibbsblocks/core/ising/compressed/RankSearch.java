package org.gibbsblocks.core.ising.compressed;

import java.util.function.Supplier;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.compressed.front.FrontBalance;
import org.gibbsblocks.core.ising.compressed.front.LowRankFactors;
import org.gibbsblocks.core.ising.compressed.front.Truncation;
import org.gibbsblocks.core.ising.compressed.front.TruncationMetric;
import org.gibbsblocks.core.ising.compressed.front.TwoWayPass;
import org.gibbsblocks.core.ising.compressed.front.TwoWayPass.Observer;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * Raises the rank until the estimated error of Log Z is within a tolerance. Where no domain can be
 * ordered in two ways, one pass tells its own error. Elsewhere both fronts may have cut the same
 * domain, unseen: there the cut is made finer by what a wall costs, and an unexplained change from
 * the rank before counts as error too. Fronts that disagree are balanced before the rank is raised.
 */
final class RankSearch {
  private static final int[] RANKS = {5, 8, 12, 18, 27, 40, 60, 90, 135, 200};

  /** Probabilities err with the square root of the discarded weight, so they need a finer cut. */
  private static final double FINER_FOR_LAWS = 1e-3;

  /** From one rank to the next, the weight that a site may discard falls by this factor. */
  private static final double FINER = 30;

  private static final double FIRST_TILT_STEP = 0.4;
  private static final double TILT_STEP_DECAY = 0.85;
  private static final int MOST_REPEATS = 8;

  /** A pass with its error, and all that it takes to make it again. */
  record Found<T>(
      TwoWayPass pass, double error, T observer, TruncationMetric metric, Truncation truncation) {
    <R> Answer<R> answer(R value) {
      return new Answer<>(value, accuracy());
    }

    Accuracy accuracy() {
      return Accuracy.compressed(error, pass.rank());
    }
  }

  private final CellWeights weights;
  private final CellGrid grid;
  private final TruncationMetric firstMetric;
  private final double barrier;
  private final boolean warm;
  private final double patience;

  /** No rank beyond 12 is tried whose pass is expected to take over {@code patience}. */
  RankSearch(CellWeights weights, double patience, Run run) {
    this.patience = patience;
    this.weights = weights;
    grid = weights.grid;
    CompetingPhases phases = new CompetingPhases(weights, run);
    firstMetric = new TruncationMetric(weights, phases.tilts);
    barrier = phases.barrier();
    warm = phases.warm;
  }

  /** Whether some domain can be ordered in two ways. */
  boolean isOrdered() {
    return barrier > 0;
  }

  /** The error is above the tolerance where that is out of reach. */
  Found<Observer> forLogZ(double tolerance, Run run) {
    return search(tolerance, false, 1, () -> Observer.NONE, run);
  }

  /**
   * Log Z is corrected for a domain that only one front has kept, but marginals and draws are not.
   * For them, the most that one row has lost counts as error too.
   */
  <T extends Observer> Found<T> forLaws(double tolerance, Supplier<T> observers, Run run) {
    return search(tolerance, true, FINER_FOR_LAWS, observers, run);
  }

  /** In a sum over many sites, the errors of their laws mostly cancel. */
  <T extends Observer> Found<T> forMeans(double tolerance, Supplier<T> observers, Run run) {
    return search(tolerance, true, 1, observers, run);
  }

  private <T extends Observer> Found<T> search(
      double tolerance, boolean laws, double finer, Supplier<T> observers, Run run) {
    double weight =
        Math.min(1e-5, tolerance / (3.0 * grid.cells())) * Math.exp(-2 * barrier) * finer;
    TruncationMetric metric = firstMetric;
    TwoWayPass lower = null;
    double lostBefore = Double.POSITIVE_INFINITY;
    double tiltStep = FIRST_TILT_STEP;
    double done = 0;
    int first = isOrdered() ? 0 : 1;
    for (int level = first, repeats = 0; ; ) {
      Truncation truncation = new Truncation(weight, RANKS[level]);
      T observer = observers.get();
      FrontBalance balance = new FrontBalance(grid, metric);
      boolean balances = isOrdered() || level > first;
      double end = done + (1 - done) * (balances ? 0.4 : 0.8);
      TwoWayPass pass =
          TwoWayPass.over(
              weights,
              metric,
              truncation,
              balances ? observer.and(balance) : observer,
              run.part(done, end));
      done = end;
      double error =
          (warm ? pass.errorIfWarm(laws) : pass.error(laws))
              + (isOrdered() ? surprise(lower, pass) : 0);
      Found<T> found =
          new Found<>(
              pass,
              Double.isNaN(error) ? Double.POSITIVE_INFINITY : error,
              observer,
              metric,
              truncation);
      if (error <= Math.max(tolerance, 2 * pass.rounding())) {
        return found;
      }
      boolean disagree = balances && pass.disagreesBeyond(tolerance, laws);
      if (disagree) {
        metric = balance.stepped(tiltStep);
        tiltStep *= TILT_STEP_DECAY;
      }
      boolean worthRepeating = pass.lost() < lostBefore / 2 || (level == 1 && pass.lost() > 1);
      lostBefore = pass.lost();
      if (disagree && worthRepeating && level < 3 && repeats++ < MOST_REPEATS) {
        continue;
      }
      boolean spent =
          level > 0
              && weight < LowRankFactors.ROUNDING
              && pass.rank() < RANKS[level - 1]
              && !disagree;
      if (spent || !isAffordable(++level)) {
        return found;
      }
      lower = pass;
      weight /= FINER;
    }
  }

  /**
   * How much more Log Z has changed with the rank than the weight cut at the lower one explains.
   */
  private static double surprise(@Nullable TwoWayPass lower, TwoWayPass pass) {
    return lower == null
        ? Double.POSITIVE_INFINITY
        : Math.max(0, Math.abs(pass.logZ() - lower.logZ()) - lower.discarded());
  }

  /** A rough time on one core for a pass there and back. */
  static double seconds(CellGrid grid, double rank) {
    double reached = Math.min(rank, Math.pow(grid.widestDown(), grid.columns / 2.0 + 1));
    return seconds(grid.legProducts(), reached);
  }

  static double seconds(double legProducts, double rank) {
    return legProducts * 1e-9 * (400 + rank * rank * (60 + 3 * rank));
  }

  private boolean isAffordable(int level) {
    return level < 3
        || (level < RANKS.length
            && seconds(grid, RANKS[level]) <= patience
            && TwoWayPass.bytes(grid, RANKS[level]) <= 0.6 * Memory.PLANNING_BUDGET);
  }
}
