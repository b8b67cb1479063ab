package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFit;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFitter;
import org.gibbsblocks.core.ising.fit.hidden.noise.GaussianChannels;
import org.gibbsblocks.core.ising.inference.Precision;
import org.gibbsblocks.core.ising.mcmc.IsingSampler;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.mcmc.SamplingOptions;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.test.Available;

/** The lines on Hidden Potts Segmenter. Times are of one thread's processor, from a cold start. */
record SegmenterRaces(Path folder) {
  /** A Potts field whose class k reads k plus Gaussian noise. */
  private record Image(
      Lattice map, int states, double coupling, double noise, int[] truth, double[] readings) {
    static Image draw(int side, int states, double coupling, double noise, long seed) {
      Lattice map = Lattice.of(new Shape(side, side, 4, Boundary.FREE));
      IsingModel field = potts(map, states, new double[side * side * states], coupling);
      SamplingOptions options =
          new SamplingOptions(
              SamplingMethod.SWENDSEN_WANG, OptionalLong.of(300), OptionalLong.of(1), seed);
      List<int[]> drawn = new ArrayList<>();
      IsingSampler.of(field, options, Run.serial())
          .draw(1, 1, one -> drawn.add(one.clone()), Run.serial());
      Random random = new Random(seed);
      int[] truth = drawn.get(0);
      return new Image(
          map,
          states,
          coupling,
          noise,
          truth,
          Arrays.stream(truth)
              .mapToDouble(state -> state + noise * random.nextGaussian())
              .toArray());
    }

    HiddenPottsFit fit() {
      return segment(map, readings, OptionalInt.of(states));
    }

    /** The share of wrong labels under the true parameters. */
    double leastWrong() {
      double[] fields = new double[readings.length * states];
      Arrays.setAll(fields, at -> -Math.pow((readings[at / states] - at % states) / noise, 2) / 2);
      Marginals laws =
          Precision.AUTO
              .inference(map.graph(), Spins.potts(states))
              .marginals(potts(map, states, fields, coupling))
              .get(Run.serial());
      return wrong(
          truth,
          site ->
              IntStream.range(0, states)
                  .reduce((a, b) -> laws.probability(site, b) > laws.probability(site, a) ? b : a)
                  .orElseThrow());
    }
  }

  /** The share of 95% intervals that hold the coupling, and the labels lost by not knowing it. */
  Line coverage(int states, double coupling, double noise, int images) {
    int covered = 0;
    double seconds = 0;
    double wrong = 0;
    double leastWrong = 0;
    for (int seed = 1; seed <= images; seed++) {
      Image image = Image.draw(64, states, coupling, noise, seed);
      seconds -= processorSeconds();
      HiddenPottsFit fit = image.fit();
      seconds += processorSeconds();
      Estimate found = fit.coupling();
      covered +=
          found.lower().orElse(Double.NaN) <= coupling && coupling <= found.upper().orElseThrow()
              ? 1
              : 0;
      wrong += wrong(image.truth, fit::mostProbable) / images;
      leastWrong += image.leastWrong() / images;
    }
    return new Line(
        Line.duration(seconds / images),
        "the true parameters",
        "",
        "90% covered, labels within a point",
        covered >= 0.9 * images && wrong - leastWrong <= 0.01,
        covered
            + " of "
            + images
            + " covered; wrong "
            + percent(wrong)
            + " / "
            + percent(leastWrong),
        true);
  }

  /** Row, Column, Heather, Signal. */
  Line heather() throws IOException {
    int[] truth = new int[200 * 100];
    double[] signal = new double[truth.length];
    for (String line :
        Files.readAllLines(Available.reference("ising/heather.csv")).subList(1, 20_001)) {
      String[] cells = line.split(",", -1);
      int site = (Integer.parseInt(cells[0]) - 1) * 100 + Integer.parseInt(cells[1]) - 1;
      truth[site] = Integer.parseInt(cells[2]);
      signal[site] = Double.parseDouble(cells[3]);
    }
    double start = processorSeconds();
    HiddenPottsFit fit =
        segment(Lattice.of(new Shape(200, 100, 4, Boundary.FREE)), signal, OptionalInt.empty());
    double wrong = wrong(truth, fit::mostProbable);
    return new Line(
        Line.duration(processorSeconds() - start),
        "a threshold at 0",
        "",
        "half as many wrong",
        wrong <= 0.13,
        String.format(
            "%d states, coupling %s; wrong %s / %s",
            fit.states(),
            Line.digits(fit.coupling().value(), 3),
            percent(wrong),
            percent(wrong(truth, site -> signal[site] > 0 ? 1 : 0))),
        true);
  }

  /** {@code algorithm} is bayesImageS's for the coupling. */
  Line againstBayesImage(String algorithm, int iterations) throws IOException {
    Image image = Image.draw(256, 4, 1.0, 0.5, 1);
    double start = processorSeconds();
    HiddenPottsFit fit = image.fit();
    Timing ours = new Timing(processorSeconds() - start, fit.coupling().value());
    Optional<String> name = Peer.BAYES_IMAGE.installed();
    if (name.isEmpty()) {
      return Line.alone(ours, Peer.BAYES_IMAGE);
    }
    Files.write(
        folder.resolve("image.txt"),
        Arrays.stream(image.readings).mapToObj(Double::toString).toList());
    Timing theirs = Peer.BAYES_IMAGE.time(folder, List.of("segment", algorithm, "" + iterations));
    List<String> labels = Files.readAllLines(folder.resolve("labels.txt"));
    double wrong = wrong(image.truth, fit::mostProbable);
    double theirWrong = wrong(image.truth, site -> Integer.parseInt(labels.get(site)) - 1);
    double ratio = theirs.seconds() / ours.seconds();
    return new Line(
        Line.duration(ours.seconds()),
        name.get() + ": " + Line.duration(theirs.seconds()),
        Line.times(ratio),
        "ahead in time, labels and coupling",
        ratio > 1
            && wrong < theirWrong
            && Math.abs(ours.answer() - image.coupling)
                < Math.abs(theirs.answer() - image.coupling),
        String.format(
            "wrong %s / %s; coupling %s / %s, truly 1",
            percent(wrong),
            percent(theirWrong),
            Line.digits(ours.answer(), 5),
            Line.digits(theirs.answer(), 5)),
        true);
  }

  private static HiddenPottsFit segment(Lattice map, double[] readings, OptionalInt states) {
    GaussianChannels law = new GaussianChannels(new double[][] {readings});
    return HiddenPottsFitter.fit(
        List.of(map), law, states, OptionalDouble.empty(), 1, Run.serial());
  }

  private static IsingModel potts(Lattice map, int states, double[] fields, double coupling) {
    double[] couplings = new double[map.graph().edges()];
    Arrays.fill(couplings, coupling);
    return new IsingModel(Spins.potts(states), map.graph(), fields, couplings);
  }

  private static double wrong(int[] truth, IntUnaryOperator label) {
    return IntStream.range(0, truth.length)
            .filter(site -> label.applyAsInt(site) != truth[site])
            .count()
        / (double) truth.length;
  }

  private static String percent(double share) {
    return Line.digits(100 * share, 4) + "%";
  }

  private static double processorSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }
}
