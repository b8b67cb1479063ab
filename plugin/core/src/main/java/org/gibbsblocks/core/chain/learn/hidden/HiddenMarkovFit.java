package org.gibbsblocks.core.chain.learn.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.learn.AcceleratedEm;
import org.gibbsblocks.core.chain.learn.ModelScore;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.chain.learn.ProbabilityEstimate;
import org.gibbsblocks.core.run.Run;

/**
 * A hidden Markov model with categorical or Gaussian observations, fitted by {@link BaumWelch} from
 * several starts. The hidden states are numbered by the mean of what they emit.
 */
public final class HiddenMarkovFit {
  private final List<ModelScore> compared = new ArrayList<>();
  private final ModelScore score;
  private final HiddenMarkovSearch.Maximum maximum;
  private final BaumWelch model;
  private final int hidden;
  private final int[] ranked;
  private final double[] parameters;
  private final double[] counts;
  private final double[] trials;
  private final short[] path;

  /** Tries {@code fewest} hidden states, two more, and more for as long as that lowers BIC. */
  public HiddenMarkovFit(
      ObservedSequences data, int fewest, int most, int starts, long seed, Run run) {
    if (fewest < 1 || most < fewest || starts < 1) {
      throw new IllegalArgumentException(fewest + " to " + most + " states, " + starts + " starts");
    }
    BaumWelch.requireWithinReach(data, fewest, run);
    List<HiddenMarkovSearch.Maximum> maxima = new ArrayList<>();
    int best = 0;
    for (int size = fewest; size <= most && size - fewest <= Math.max(2, best + 1); size++) {
      int done = size - fewest;
      Run part = run.part(0.8 * done / (done + 2), 0.8 * (done + 1) / (done + 3));
      HiddenMarkovSearch.Maximum found = HiddenMarkovSearch.run(data, size, starts, seed, part);
      int emitted = data.measurements().length == 0 ? data.states() - 1 : 2;
      long free = size * (size + (long) emitted) - 1;
      maxima.add(found);
      compared.add(new ModelScore(size, found.result().objective(), free, data.observations()));
      // A state on one reading would win on any data.
      boolean better = compared.get(done).bic() < compared.get(best).bic() && !found.collapsed();
      best = better ? done : best;
    }
    hidden = fewest + best;
    maximum = HiddenMarkovSearch.finish(data, hidden, maxima.get(best), run.part(0.8, 0.9));
    score =
        new ModelScore(
            hidden,
            maximum.result().objective(),
            compared.get(best).parameters(),
            data.observations());
    compared.set(best, score);
    model = new BaumWelch(data, hidden, run);
    double[] found = maximum.result().parameters();
    counts = new double[found.length];
    model.expect(found, counts);
    trials = ObservedInformation.trials(model, found, counts, run.part(0.9, 1));
    path = model.bestPath(found);
    model.forwardBackward(found);
    parameters = AcceleratedEm.cleaned(model.laws(), found);
    ranked =
        IntStream.range(0, hidden)
            .boxed()
            .sorted(
                Comparator.comparingDouble(
                    k -> model.emissions().mean(found, model.chainSize(), k)))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  /** Each number of hidden states that was tried. */
  public List<ModelScore> compared() {
    return List.copyOf(compared);
  }

  public ModelScore score() {
    return score;
  }

  public boolean converged() {
    return maximum.result().converged();
  }

  /** Whether a state has closed in on a single reading. */
  public boolean hasCollapsed() {
    return maximum.collapsed();
  }

  public ProbabilityEstimate start(int state) {
    return estimate(ranked[state]);
  }

  public List<ProbabilityEstimate> transitions(int previous) {
    return Arrays.stream(ranked)
        .mapToObj(k -> estimate((1 + ranked[previous]) * hidden + k))
        .toList();
  }

  /** For categorical observations. */
  public List<ProbabilityEstimate> emissions(int state) {
    int width = model.emissions().width();
    int first = model.chainSize() + ranked[state] * width;
    return IntStream.range(first, first + width).mapToObj(this::estimate).toList();
  }

  /** How many positions are expected to be in the state. */
  public double visits(int state) {
    return IntStream.rangeClosed(0, hidden)
        .mapToDouble(law -> counts[law * hidden + ranked[state]])
        .sum();
  }

  private ProbabilityEstimate estimate(int index) {
    double value = parameters[index];
    return ProbabilityEstimate.of(value, value == 0 ? 0 : counts[index], trials[index]);
  }

  /** For Gaussian observations, as is {@link #standardDeviation}. */
  public double mean(int state) {
    return model.emissions().reported(parameters, model.chainSize(), ranked[state], 0);
  }

  public double standardDeviation(int state) {
    return model.emissions().reported(parameters, model.chainSize(), ranked[state], 1);
  }

  /** Given the whole sequence; {@code cell} is an index into the sequences' cells. */
  public double posterior(int cell, int state) {
    return Math.min(1, model.posterior(cell, ranked[state]));
  }

  public boolean isOnBestPath(int cell, int state) {
    return path[cell] == ranked[state];
  }
}
