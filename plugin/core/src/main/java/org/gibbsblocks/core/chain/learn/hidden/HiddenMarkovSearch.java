package org.gibbsblocks.core.chain.learn.hidden;

import java.util.Arrays;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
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
  private static final int FINALISTS = 3;
  private static final int PIECES = 200;
  private static final int PIECE_LENGTH = 250;

  private HiddenMarkovSearch() {}

  /** A result of EM. One with a collapsed state is only taken where there is no other. */
  record Maximum(AcceleratedEm.Result result, boolean collapsed) {}

  private static final Comparator<Maximum> BEST_FIRST =
      Comparator.comparing(Maximum::collapsed)
          .thenComparingDouble(one -> -one.result().objective());

  /**
   * How far EM goes. It crawls where a state is not needed, so only the leaders go far, and long
   * data get fewer cycles.
   */
  private enum Effort {
    SCREENING(1e-6, 5, 40, 2.5e5),
    RACING(2e-8, 15, 300, 1e6),
    COMPARING(2e-8, 8, 300, 4e6),
    FINISHING(1e-11, 15, 2000, 1e8);

    private final double gainAPosition;
    private final int fewestCycles;
    private final int mostCycles;
    private final double positionCycles;

    Effort(double gainAPosition, int fewestCycles, int mostCycles, double positionCycles) {
      this.gainAPosition = gainAPosition;
      this.fewestCycles = fewestCycles;
      this.mostCycles = mostCycles;
      this.positionCycles = positionCycles;
    }

    int cycles(int positions) {
      return (int) Math.max(fewestCycles, Math.min(mostCycles, positionCycles / positions));
    }
  }

  /** A maximum that is near enough for comparing numbers of states. */
  static Maximum run(ObservedSequences data, int hidden, int starts, long seed, Run run) {
    ObservedSequences sample = thinned(data);
    Maximum[] tried =
        round(
            hidden == 1 ? 1 : starts,
            "Trying starts with " + hidden + " hidden states",
            run.part(0, 0.3),
            (i, own) ->
                climb(
                    sample, hidden, model -> start(model, hidden, i, seed), Effort.SCREENING, own));
    Maximum leader =
        round(
            Math.min(tried.length, FINALISTS),
            "Improving the best starts with " + hidden + " hidden states",
            run.part(0.3, 0.55),
            (i, own) -> resume(sample, hidden, tried[i], Effort.RACING, own))[0];
    Maximum best =
        leader.result().converged()
            ? leader
            : resume(sample, hidden, leader, Effort.COMPARING, run.part(0.55, 0.8));
    if (sample.cells().length == data.cells().length) {
      return best;
    }
    Function<BaumWelch, double[]> start =
        model -> reopened(model, hidden, Emissions.of(sample, hidden), best);
    return climb(data, hidden, start, Effort.COMPARING, run.part(0.8, 1));
  }

  /** The results of so many climbs side by side, the best first. */
  private static Maximum[] round(
      int count, String work, Run run, BiFunction<Integer, Run, Maximum> climb) {
    Maximum[] found = new Maximum[count];
    AtomicInteger done = new AtomicInteger();
    run.parallel(
        count,
        i -> {
          run.progress((double) done.get() / count, work + ": " + (i + 1) + " of " + count);
          found[i] = climb.apply(i, run.quiet());
          done.incrementAndGet();
        });
    Arrays.sort(found, BEST_FIRST);
    return found;
  }

  static Maximum finish(ObservedSequences data, int hidden, Maximum near, Run run) {
    return resume(data, hidden, near, Effort.FINISHING, run);
  }

  private static Maximum resume(
      ObservedSequences data, int hidden, Maximum from, Effort effort, Run run) {
    return climb(data, hidden, model -> from.result().parameters(), effort, run);
  }

  private static Maximum climb(
      ObservedSequences data,
      int hidden,
      Function<BaumWelch, double[]> start,
      Effort effort,
      Run run) {
    int size = data.cells().length;
    int cycles = effort.cycles(size);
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
