package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.chain.learn.hidden.BaumWelch;
import org.gibbsblocks.core.run.Run;
import org.openjdk.jmh.runner.RunnerException;

/** A hidden Markov model with four states on a million positions, beside hmmlearn. */
record HiddenChainRaces(Path folder) {
  private static final int LENGTH = 1_000_000;
  private static final int STATES = 4;

  /** The answer is the log-likelihood or, after an iteration, the first transition probability. */
  static IntToDoubleFunction work(boolean gaussian, boolean iteration) {
    double[] readings = readings(gaussian);
    int[] cells = Arrays.stream(readings).mapToInt(value -> gaussian ? 0 : (int) value).toArray();
    ObservedSequences data =
        new ObservedSequences(
            STATES,
            new int[] {0, LENGTH},
            cells,
            gaussian ? readings : new double[0],
            new double[] {1});
    BaumWelch model = new BaumWelch(data, STATES, Run.serial());
    double[] parameters = parameters(gaussian);
    return threads -> {
      double[] next = new double[parameters.length];
      double logLikelihood =
          iteration ? model.step(parameters, next) : model.forwardBackward(parameters);
      return iteration ? next[STATES] : logLikelihood;
    };
  }

  Line race(Workload work, boolean gaussian, boolean iteration)
      throws IOException, RunnerException {
    Timing ours = Warm.time(work, 1, folder);
    Optional<String> name = Peer.HMMLEARN.installed();
    if (name.isEmpty()) {
      return Line.alone(ours, Peer.HMMLEARN);
    }
    write("readings.txt", readings(gaussian));
    write("parameters.txt", parameters(gaussian));
    Timing theirs =
        Peer.HMMLEARN.time(
            folder,
            List.of(gaussian ? "gaussian" : "categorical", iteration ? "iteration" : "posteriors"));
    String answers = Line.digits(ours.answer(), 10) + " / " + Line.digits(theirs.answer(), 10);
    return Line.faster(
        ours, name.get(), theirs, 2, answers, Math.abs(ours.answer() / theirs.answer() - 1) < 1e-9);
  }

  private void write(String file, double[] numbers) throws IOException {
    Files.write(folder.resolve(file), Arrays.stream(numbers).mapToObj(Double::toString).toList());
  }

  /** Gaussian ones are standardised, as our parameters are. */
  private static double[] readings(boolean gaussian) {
    Random random = new Random(1);
    double[] readings = new double[LENGTH];
    for (int t = 0, state = 0; t < LENGTH; t++) {
      state = random.nextInt(10) > 0 ? state : random.nextInt(STATES);
      readings[t] =
          gaussian
              ? state + random.nextGaussian() / 2
              : random.nextInt(3) > 0 ? state : random.nextInt(STATES);
    }
    double mean = Arrays.stream(readings).average().orElseThrow();
    double spread =
        Math.sqrt(
            Arrays.stream(readings).map(x -> (x - mean) * (x - mean)).average().orElseThrow());
    return gaussian ? Arrays.stream(readings).map(x -> (x - mean) / spread).toArray() : readings;
  }

  private static double[] parameters(boolean gaussian) {
    double[] sticky =
        IntStream.range(0, STATES * STATES)
            .mapToDouble(i -> i % (STATES + 1) == 0 ? 0.7 : 0.1)
            .toArray();
    double[] emissions = gaussian ? new double[] {-1.2, -1, -0.4, -1, 0.4, -1, 1.2, -1} : sticky;
    return Stream.of(new double[] {0.25, 0.25, 0.25, 0.25}, sticky, emissions)
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }
}
