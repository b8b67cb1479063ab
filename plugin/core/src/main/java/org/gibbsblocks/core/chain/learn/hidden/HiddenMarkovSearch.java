package org.gibbsblocks.core.chain.learn.hidden;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.chain.learn.AcceleratedEm;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;

/**
 * Looks for the highest of a hidden Markov model's many maxima: short runs of EM from several
 * starts, of which the best go on (Biernacki, Celeux and Govaert 2003).
 */
final class HiddenMarkovSearch {
  private static final int FEWEST_CYCLES = 15;
  private static final int FINALISTS = 3;
  private static final int PIECES = 200;
  private static final int PIECE_LENGTH = 250;

  private HiddenMarkovSearch() {}

  /** A result of EM. One with a collapsed state is only taken where there is no other. */
  record Maximum(AcceleratedEm.Result result, boolean collapsed) {}

  private static final Comparator<Maximum> BEST_FIRST =
      Comparator.comparing(Maximum::collapsed)
          .thenComparingDouble(one -> -one.result().objective());

  /** How far EM goes: it crawls where a state is not needed, so only the chosen model goes far. */
  private enum Effort {
    SCREENING(1e-6, 40, 1e6),
    COMPARING(2e-8, 300, 1e7),
    FINISHING(1e-11, 2000, 1e8);

    private final double gainAPosition;
    private final int mostCycles;
    private final double mostPositionCycles;

    Effort(double gainAPosition, int mostCycles, double mostPositionCycles) {
      this.gainAPosition = gainAPosition;
      this.mostCycles = mostCycles;
      this.mostPositionCycles = mostPositionCycles;
    }
  }

  /** A maximum that is near enough for comparing numbers of states. */
  static Maximum run(ObservedSequences data, int hidden, int starts, long seed, Run run) {
    ObservedSequences sample = thinned(data);
    Maximum[] tried = new Maximum[hidden == 1 ? 1 : starts];
    run.progress(0, "Fitting " + hidden + " hidden states");
    run.parallel(
        tried.length,
        i ->
            tried[i] =
                climb(
                    sample,
                    hidden,
                    model -> start(model, hidden, i, seed),
                    Effort.SCREENING,
                    run.quiet()));
    Arrays.sort(tried, BEST_FIRST);
    Maximum[] finalists = Arrays.copyOf(tried, Math.min(tried.length, FINALISTS));
    run.progress(0.4, "Fitting " + hidden + " hidden states");
    run.parallel(
        finalists.length,
        i ->
            finalists[i] =
                climb(
                    sample,
                    hidden,
                    model -> tried[i].result().parameters(),
                    Effort.COMPARING,
                    run.quiet()));
    Arrays.sort(finalists, BEST_FIRST);
    if (sample.cells().length == data.cells().length) {
      return finalists[0];
    }
    Function<BaumWelch, double[]> start =
        model -> reopened(model, hidden, Emissions.of(sample, hidden), finalists[0]);
    return climb(data, hidden, start, Effort.COMPARING, run.part(0.6, 1));
  }

  static Maximum finish(ObservedSequences data, int hidden, Maximum near, Run run) {
    return climb(data, hidden, model -> near.result().parameters(), Effort.FINISHING, run);
  }

  private static Maximum climb(
      ObservedSequences data,
      int hidden,
      Function<BaumWelch, double[]> start,
      Effort effort,
      Run run) {
    int size = data.cells().length;
    int cycles =
        (int)
            Math.max(FEWEST_CYCLES, Math.min(effort.mostCycles, effort.mostPositionCycles / size));
    return run.job(
        own -> {
          BaumWelch model = new BaumWelch(data, hidden, own);
          AcceleratedEm.Result result =
              AcceleratedEm.maximise(
                  model, start.apply(model), effort.gainAPosition * size, cycles, own);
          return new Maximum(
              result, model.emissions().hasCollapsed(result.parameters(), model.chainSize()));
        });
  }

  private static double[] start(BaumWelch model, int hidden, int number, long seed) {
    UniformRandomProvider random = RandomStreams.of(seed, hidden, number);
    double[] parameters = new double[model.size()];
    Arrays.fill(parameters, 0, hidden, 1);
    // Most hidden states last, but some models cycle.
    double stay = number % 3 == 2 ? 0 : 4.0 * hidden;
    for (int i = 0; i < hidden * hidden; i++) {
      parameters[hidden + i] =
          0.1 - Math.log(1 - random.nextDouble()) + (i % (hidden + 1) == 0 ? stay : 0);
    }
    model.emissions().start(number, random, parameters, model.chainSize());
    AcceleratedEm.normalise(model.laws(), parameters);
    return parameters;
  }

  /** What the pieces never showed may yet occur in the whole. */
  private static double[] reopened(BaumWelch model, int hidden, Emissions ofPieces, Maximum found) {
    double[] parameters = found.result().parameters().clone();
    model.emissions().adopt(ofPieces, parameters, model.chainSize());
    for (int i = 0; i < model.laws()[model.laws().length - 1]; i++) {
      parameters[i] += i < hidden ? 0.1 : 1e-5;
    }
    AcceleratedEm.normalise(model.laws(), parameters);
    return parameters;
  }

  /** Of long data, evenly spaced pieces, on which the starts are compared. */
  private static ObservedSequences thinned(ObservedSequences data) {
    int size = data.cells().length;
    if (size <= PIECES * PIECE_LENGTH) {
      return data;
    }
    IntStream.Builder kept = IntStream.builder();
    IntStream.Builder starts = IntStream.builder();
    DoubleStream.Builder frequencies = DoubleStream.builder();
    int count = 0;
    for (int piece = 0, sequence = 0; piece < PIECES; piece++) {
      int from = (int) ((long) piece * size / PIECES);
      for (int i = from; i < from + PIECE_LENGTH; i++, count++) {
        while (i >= data.starts()[sequence + 1]) {
          sequence++;
        }
        if (i == from || i == data.starts()[sequence]) {
          starts.add(count);
          frequencies.add(data.frequencies()[sequence]);
        }
        kept.add(i);
      }
    }
    int[] picked = kept.build().toArray();
    double[] all = data.measurements();
    return new ObservedSequences(
        data.states(),
        starts.add(count).build().toArray(),
        Arrays.stream(picked).map(i -> data.cells()[i]).toArray(),
        all.length == 0 ? all : Arrays.stream(picked).mapToDouble(i -> all[i]).toArray(),
        frequencies.build().toArray());
  }
}
