package org.gibbsblocks.core.chain.learn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.core.run.Run;

/**
 * A Markov chain of a given order, by maximum likelihood (Anderson and Goodman 1957): one pass of
 * counting and, where there are gaps, EM over the stretches around them.
 *
 * <p>It has a table for each of the first {@code order} positions, and one for all later ones.
 * Table t has a law for each context of t states; a cell has the states as digits, the newest
 * lowest.
 */
public final class MarkovFit {
  private static final double TOLERANCE = 1e-10;
  private static final int MOST_CYCLES = 3000;
  private static final double NEVER_VISITED = 1e-9;
  private static final int BYTES_PER_CELL = 100;

  private final int states;
  private final int order;
  private final double pseudoCount;
  private final int[] offsets;
  private final int[] laws;
  private final double[] counts;
  private final double[] neighbours;
  private final BitSet neverLeft;
  private final List<UnobservedStretch> stretches;
  private final WindowRecursion recursion;
  private final double[] probabilities;
  private final boolean converged;
  private final ModelScore score;

  /**
   * Fits the chain.
   *
   * @param pseudoCount is added to every count
   * @throws Refusal where the tables would be too large
   */
  public MarkovFit(ObservedSequences data, int order, double pseudoCount, Run run) {
    if (order < 0 || !(pseudoCount >= 0)) {
      throw new IllegalArgumentException("Order " + order + ", pseudo-count " + pseudoCount);
    }
    states = data.states();
    this.order = order;
    this.pseudoCount = pseudoCount;
    ChainTerms.checkOrder(states, order);
    offsets = new int[order + 2];
    for (int table = 0; table <= order; table++) {
      offsets[table + 1] = offsets[table] + (int) Math.pow(states, table + 1);
    }
    int size = offsets[order + 1];
    run.claim(
        (double) BYTES_PER_CELL * size + 8.0 * states * states + 24.0 * data.cells().length,
        "A Markov chain of order " + order,
        "Use a lower order, or fewer states.");
    laws = IntStream.rangeClosed(0, size / states).map(law -> law * states).toArray();
    counts = new double[size];
    stretches =
        UnobservedStretch.cut(
            data, order, false, (t, edge, times) -> counts[index(t, edge)] += times);
    recursion = new WindowRecursion(states, order, stretches, 1, run);
    neighbours = data.fullCounts(1);
    neverLeft = order == 0 || pseudoCount > 0 ? new BitSet() : neverLeft(data);
    double[] fitted = Arrays.stream(counts).map(count -> count + 0.5).toArray();
    AcceleratedEm.normalise(laws, fitted);
    if (stretches.isEmpty()) {
      converged = true;
    } else {
      AcceleratedEm.Result result =
          AcceleratedEm.maximise(new GapModel(), fitted, TOLERANCE, MOST_CYCLES, run);
      converged = result.converged();
      fitted = AcceleratedEm.cleaned(laws, result.parameters());
    }
    probabilities = new double[size];
    expect(fitted, probabilities);
    maximise(probabilities);
    double logLikelihood = expect(probabilities, new double[size]);
    score = new ModelScore(order, logLikelihood, size - size / states, data.observations());
  }

  private static BitSet neverLeft(ObservedSequences data) {
    BitSet states = new BitSet();
    states.set(0, data.states());
    for (int sequence = 0; sequence < data.count(); sequence++) {
      int previous = ObservedSequences.GAP;
      for (int i = data.starts()[sequence]; i < data.starts()[sequence + 1]; i++) {
        if (data.cells()[i] != ObservedSequences.GAP) {
          if (previous != ObservedSequences.GAP) {
            states.clear(previous);
          }
          previous = data.cells()[i];
        }
      }
    }
    return states;
  }

  private int index(int position, int edge) {
    return offsets[Math.min(position, order)] + edge;
  }

  /** Gives the log-likelihood, and fills in the expected counts. */
  private double expect(double[] at, double[] expected) {
    double logLikelihood = 0;
    for (int i = 0; i < counts.length; i++) {
      expected[i] = counts[i];
      logLikelihood += counts[i] > 0 ? counts[i] * Math.log(at[i]) : 0;
    }
    for (UnobservedStretch stretch : stretches) {
      double times = stretch.frequency();
      logLikelihood +=
          times
              * recursion.visit(
                  stretch,
                  (t, edge) -> at[index(t, edge)],
                  (t, edge, from, to, share) -> expected[index(t, edge)] += times * share);
    }
    return logLikelihood;
  }

  /** Turns counts into laws. Where there are none, the last state alone decides, or else stays. */
  private void maximise(double[] values) {
    for (int table = 0; table <= order; table++) {
      for (int row = offsets[table]; row < offsets[table + 1]; row += states) {
        int last = (row - offsets[table]) / states % states;
        double total = sum(values, row) + states * pseudoCount;
        boolean seen = table == 0 || (total > NEVER_VISITED && !neverLeft.get(last));
        double visits = seen ? 0 : sum(neighbours, last * states);
        for (int z = 0; z < states; z++) {
          if (seen) {
            values[row + z] = (values[row + z] + pseudoCount) / total;
          } else {
            values[row + z] =
                visits > 0 ? neighbours[last * states + z] / visits : z == last ? 1 : 0;
          }
        }
      }
    }
  }

  private double sum(double[] values, int row) {
    return Arrays.stream(values, row, row + states).sum();
  }

  private final class GapModel implements AcceleratedEm.Model {
    @Override
    public int[] laws() {
      return laws;
    }

    @Override
    public double step(double[] parameters, double[] next) {
      double logLikelihood = expect(parameters, next);
      maximise(next);
      AcceleratedEm.normalise(laws, next);
      return pseudoCount == 0
          ? logLikelihood
          : logLikelihood + pseudoCount * Arrays.stream(parameters).map(Math::log).sum();
    }
  }

  /** Of the whole sequences, with their first states. */
  public ModelScore score() {
    return score;
  }

  public boolean converged() {
    return converged;
  }

  /** The states after which nothing was ever observed. They are taken to last. */
  public int[] neverLeft() {
    return neverLeft.stream().toArray();
  }

  /** Counts and intervals are of what was fully observed, so gaps make the intervals too wide. */
  public List<ProbabilityEstimate> law(int table, int context) {
    int row = offsets[table] + context * states;
    double visits = sum(counts, row);
    return IntStream.range(row, row + states)
        .mapToObj(cell -> ProbabilityEstimate.of(probabilities[cell], counts[cell], visits))
        .toList();
  }
}
