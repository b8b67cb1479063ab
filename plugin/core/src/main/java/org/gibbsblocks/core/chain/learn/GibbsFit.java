package org.gibbsblocks.core.chain.learn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.Optimum;
import org.gibbsblocks.core.estimate.SearchSpace;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * The θ and Ψ of a Gibbs chain by exact maximum likelihood: Newton's method on {@link
 * GibbsLikelihood}, with standard errors from its curvature. What never occurs has its maximum at
 * -Infinity, and is forbidden.
 */
public final class GibbsFit {
  private static final int MOST_PARAMETERS = 2000;
  private static final double VANISHED = 1e-3;
  private static final double REDUNDANT = 1e-9;

  private final ObservedSequences data;
  private final GibbsCells cells;
  private final double[] counts;
  private final Attempt best;
  private final boolean freeEnds;

  /**
   * One fitted potential.
   *
   * @param position counted from 0; negative for one that holds everywhere
   * @param lag 0 for a θ
   * @param error the standard error; NaN for a potential that is fixed at 0, or forbidden
   */
  public record Potential(
      int position, int lag, int previous, int state, double value, double error, double count) {}

  /** {@code suspect} is the cell that moved most, where there is no maximum; else negative. */
  private record Attempt(
      ModelScore score, double[] potentials, double[] errors, int suspect, double[] inGaps) {
    boolean succeeded() {
      return suspect < 0;
    }
  }

  /**
   * Fits the chain.
   *
   * @param names a potential as a message is to name it
   * @throws Refusal where the likelihood has no maximum, or the work would be too much
   */
  public GibbsFit(
      ObservedSequences data, GibbsOptions options, Function<Potential, String> names, Run run) {
    this.data = data;
    ChainTerms.checkOrder(data.states(), options.order());
    int thetas = options.perPosition() ? data.longest() : 1;
    double size = (thetas + (data.states() - 1.0) * options.order()) * (data.states() - 1);
    if (size > MOST_PARAMETERS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "This Gibbs chain would have %,.0f parameters, and the limit is %,d. Use fewer states,"
                  + " a lower order or a shared theta, or set kind to markov.",
              size,
              MOST_PARAMETERS));
    }
    if (options.perPosition() && data.count() == 1) {
      throw new Refusal("A theta for each position needs several sequences. Set theta to shared.");
    }
    cells = new GibbsCells(data.states(), thetas, options.order(), options.cyclic());
    counts = cells.counts(data);
    boolean hasEnds = options.order() > 0 && !options.cyclic() && !options.perPosition();
    boolean onlyFree = hasEnds && options.ends() == GibbsOptions.Ends.FREE;
    Attempt first = fit(onlyFree, run.part(0, 0.5));
    Attempt second =
        hasEnds && options.ends() == GibbsOptions.Ends.AUTO && showsEveryEnd()
            ? fit(true, run.part(0.5, 1))
            : first;
    boolean takeSecond =
        second.succeeded()
            && second.score.parameters() > first.score.parameters()
            && (!first.succeeded() || second.score.bic() < first.score.bic());
    best = takeSecond ? second : first;
    freeEnds = onlyFree || takeSecond;
    if (!best.succeeded()) {
      throw new Refusal(
          "The likelihood has no finite maximum: the sequences do not settle the potential of "
              + names.apply(potential(best.suspect))
              + ", as when they are few or all alike. Give more sequences, "
              + (onlyFree ? "set ends to plain" : "lower the order")
              + ", or set kind to markov.");
    }
  }

  /** Free ends have no finite maximum unless each state may begin a sequence, and may end one. */
  private boolean showsEveryEnd() {
    return IntStream.of(0, 1)
        .allMatch(
            end ->
                IntStream.range(0, data.count())
                        .map(sequence -> data.cells()[data.starts()[sequence + end] - end])
                        .filter(state -> state >= 0)
                        .distinct()
                        .count()
                    == data.states());
  }

  /** With gaps, what was never seen may still have occurred: a first search shows what vanishes. */
  private Attempt fit(boolean free, Run run) {
    BitSet unseen = new BitSet();
    int[] tables = cells.tables();
    for (int table = 0; table + 1 < tables.length; table++) {
      if (Arrays.stream(counts, tables[table], tables[table + 1]).sum() > 0) {
        IntStream.range(tables[table], tables[table + 1])
            .filter(cell -> counts[cell] == 0)
            .forEach(unseen::set);
      }
    }
    if (unseen.isEmpty() || !data.hasGaps()) {
      return run.job(own -> maximise(unseen, free, own));
    }
    Attempt open = run.job(own -> maximise(new BitSet(), free, own.part(0, 0.5)));
    BitSet vanished = new BitSet();
    unseen.stream().filter(cell -> open.inGaps[cell] < VANISHED).forEach(vanished::set);
    return vanished.isEmpty() ? open : run.job(own -> maximise(vanished, free, own.part(0.5, 1)));
  }

  private Attempt maximise(BitSet forbidden, boolean ends, Run run) {
    int[] candidates = cells.candidates(forbidden, counts, ends);
    double[][] complete =
        run.job(
            own ->
                new GibbsLikelihood(data, cells, forbidden, candidates, own).completeInformation());
    int[] free = independent(complete, run).map(k -> candidates[k]).toArray();
    GibbsLikelihood likelihood = new GibbsLikelihood(data, cells, forbidden, free, run);
    double[] at = new double[free.length];
    double[] errors = new double[cells.size()];
    Arrays.fill(errors, Double.NaN);
    int suspect = -1;
    if (free.length > 0) {
      SearchSpace search = SearchSpace.unpenalised(free.length);
      Optimum optimum = new Newton(likelihood, search, "Fitting the Gibbs chain", run).maximise(at);
      at = optimum.parameters();
      if (optimum.exists()) {
        double[][] covariance = optimum.inverseInformation(search, run);
        IntStream.range(0, free.length).forEach(k -> errors[free[k]] = Math.sqrt(covariance[k][k]));
      } else {
        double[] ray = optimum.failure().orElseThrow().direction();
        suspect =
            free[
                IntStream.range(0, ray.length)
                    .reduce(0, (a, b) -> Math.abs(ray[b]) > Math.abs(ray[a]) ? b : a)];
      }
    }
    ModelScore score =
        new ModelScore(cells.order(), likelihood.value(at), free.length, data.observations());
    return new Attempt(
        score, likelihood.potentials(at), errors, suspect, likelihood.countsInGaps(at));
  }

  /** The parameters whose counts those before them do not determine, by Gaussian elimination. */
  private static IntStream independent(double[][] covariance, Run run) {
    double[] own =
        IntStream.range(0, covariance.length).mapToDouble(k -> covariance[k][k]).toArray();
    IntStream.Builder kept = IntStream.builder();
    for (int k = 0; k < own.length; k++) {
      run.checkCancelled();
      if (covariance[k][k] > REDUNDANT * (1 + own[k])) {
        kept.add(k);
        for (int row = k + 1; row < own.length; row++) {
          double factor = covariance[k][row] / covariance[k][k];
          for (int column = row; column < own.length; column++) {
            covariance[row][column] -= factor * covariance[k][column];
          }
        }
      }
    }
    return kept.build();
  }

  public ModelScore score() {
    return best.score;
  }

  public boolean hasFreeEnds() {
    return freeEnds;
  }

  /** Every θ, then every Ψ. */
  public List<Potential> potentials() {
    return IntStream.range(0, cells.size()).mapToObj(this::potential).toList();
  }

  private Potential potential(int cell) {
    int states = cells.states();
    int pair = cell - cells.pairs(1);
    return new Potential(
        pair < 0 && cells.thetas() > 1 ? cell / states : -1,
        pair < 0 ? 0 : 1 + pair / states / states,
        pair < 0 ? 0 : pair / states % states,
        cell % states,
        best.potentials[cell],
        best.errors[cell],
        counts[cell]);
  }
}
