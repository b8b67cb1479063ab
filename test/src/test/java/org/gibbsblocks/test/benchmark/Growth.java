package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;

/** What ten times the input costs each node, from CSV files to CSV files on one thread. */
record Growth(Path folder) {
  static final String HEADER =
      "| work | time | at ten times the size | heap | at ten times the size |\n|---|---|---|---|---|";
  private static final int HEAP_READINGS = 20;

  /** Work whose command is given for a scale of 1 or 10. */
  record Case(String work, IntFunction<String[]> command) {}

  List<Case> cases() {
    String weather = "--potentials=" + Available.ROOT.resolve("examples/data/weather.csv");
    return List.of(
        new Case(
            "Growth: chain of 100,000 positions, 4 states",
            scale ->
                words(
                    "chain-normaliser", "--positions=1", "--potentials=" + chain(100_000 * scale))),
        new Case(
            "Growth: 1,000 sequences of 1,000 states",
            scale -> words("chain-sampler", weather, "--length=1000", "--samples=" + 1000 * scale)),
        new Case(
            "Growth: exact fit, 14 x 2,000",
            scale ->
                words("ising-likelihood", "--data=" + input(field(14, 2000 * scale), "samples"))),
        new Case(
            "Growth: pseudo-likelihood, 2,000 x 200",
            scale ->
                words(
                    "ising-likelihood",
                    "--estimator=pseudo-likelihood",
                    "--data=" + input(field(2000, 200 * scale), "samples"))),
        new Case("Growth: Ising sample, 2,000 x 200", scale -> field(2000, 200 * scale)),
        new Case(
            "Growth: Markov learner, 100,000 positions",
            scale ->
                words(
                    "chain-learner",
                    "--sequences="
                        + input(
                            words(
                                "chain-sampler",
                                weather,
                                "--length=1000",
                                "--samples=" + 100 * scale),
                            "sequences"))),
        new Case(
            "Growth: hidden Markov learner, 10,000 readings",
            scale ->
                words("chain-learner", "--kind=hidden", "--sequences=" + readings(10_000 * scale))),
        new Case(
            "Growth: segmenter, 160 x 128, 2 states",
            scale ->
                words(
                    "hidden-potts",
                    "--states=2",
                    "--data=" + noisyMap(scale == 1 ? 160 : 400, scale == 1 ? 128 : 512))),
        new Case(
            "Growth: Ising Diagnostics, a map of 100 x 100",
            scale ->
                diagnostics(
                    input(field(100, 100 * scale), "samples"), "--estimator=pseudo-likelihood")),
        new Case(
            "Growth: Ising Diagnostics, 10 items, 1,000 respondents, 100 resamples",
            scale -> diagnostics(answers(10, 1000 * scale), "--layout=items")),
        new Case("Growth: SBM sample, 30,000 nodes", Growth::network),
        new Case("Growth: SBM fit, 30,000 nodes", this::blockFit),
        new Case("Growth: SBM fit with a covariate, 200 nodes, by pairs", this::covariateFit),
        new Case("Growth: SBM Diagnostics, 3,000 nodes", this::replicas),
        new Case("Growth: SBM prediction, 300,000 pairs", this::prediction));
  }

  String measure(Case work) {
    String[] small = work.command().apply(1);
    seconds(small);
    double smallSeconds = seconds(small);
    double smallHeap = liveMegabytes(small, smallSeconds);
    String[] large = work.command().apply(10);
    double largeSeconds = seconds(large);
    double largeHeap = liveMegabytes(large, largeSeconds);
    return String.format(
        "| %s | %s | %s (%s) | %s MB | %s MB (%s) |",
        work.work().replace("Growth: ", ""),
        Line.duration(smallSeconds),
        Line.duration(largeSeconds),
        Line.times(largeSeconds / smallSeconds),
        Line.digits(smallHeap, 2),
        Line.digits(largeHeap, 2),
        Line.times(largeHeap / smallHeap));
  }

  private double seconds(String[] command) {
    String[] serial =
        Stream.concat(Stream.of(command), Stream.of("--threads=1")).toArray(String[]::new);
    long start = System.nanoTime();
    Command.ok(folder.resolve("grown"), serial);
    return (System.nanoTime() - start) / 1e9;
  }

  /** The most that survives a collection, over a run of its own, as collecting takes time. */
  private double liveMegabytes(String[] command, double seconds) {
    long before = liveBytes();
    long most = 0;
    CompletableFuture<Double> run = CompletableFuture.supplyAsync(() -> seconds(command));
    while (!run.isDone()) {
      LockSupport.parkNanos((long) (1e9 * seconds / HEAP_READINGS));
      most = Math.max(most, liveBytes() - before);
    }
    run.join();
    return most / 0x1p20;
  }

  private static long liveBytes() {
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    return memory.getHeapMemoryUsage().getUsed();
  }

  private Path chain(int length) {
    Stream<String> pairs =
        Stream.of("Position,Previous state,State,Potential", ",0,0,0.5", ",1,2,0.3");
    Stream<String> singles =
        IntStream.range(0, 4 * length)
            .mapToObj(i -> (i / 4 + 1) + ",," + i % 4 + "," + i * 7919L % 1000 / 1e3);
    return write("chain.csv", Stream.concat(pairs, singles));
  }

  /** Three regimes, one of which is drawn anew about every 30 readings. */
  private Path readings(int length) {
    Random random = new Random(1);
    Stream.Builder<String> rows = Stream.<String>builder().add("Position,Value");
    for (int position = 1, regime = 0; position <= length; position++) {
      regime = random.nextInt(30) == 0 ? random.nextInt(3) : regime;
      rows.add(position + "," + (2 * regime + random.nextGaussian()));
    }
    return write("readings.csv", rows.build());
  }

  /** A map without a field, read through Gaussian noise. */
  private Path noisyMap(int rows, int columns) {
    Random random = new Random(1);
    String[] draw =
        words("ising-sampler", "--rows=" + rows, "--columns=" + columns, "--coupling=0.35");
    Stream<String> cells =
        Command.read(input(draw, "samples")).stream()
            .map(
                cell ->
                    cell.get("Row")
                        + ","
                        + cell.get("Column")
                        + ","
                        + (Double.parseDouble(cell.get("Value")) + 1.2 * random.nextGaussian()));
    return write("noisy.csv", Stream.concat(Stream.of("Row,Column,Value"), cells));
  }

  /** Answers that share one trait. */
  private Path answers(int items, int respondents) {
    Random random = new Random(1);
    String header =
        IntStream.range(0, items)
            .mapToObj(item -> "Item " + (char) ('A' + item))
            .collect(Collectors.joining(","));
    Stream<String> rows =
        DoubleStream.generate(random::nextGaussian)
            .limit(respondents)
            .mapToObj(
                trait ->
                    IntStream.range(0, items)
                        .mapToObj(item -> trait > 2 * random.nextGaussian() ? "1" : "0")
                        .collect(Collectors.joining(",")));
    return write("answers.csv", Stream.concat(Stream.of(header), rows));
  }

  private String[] diagnostics(Path data, String setting) {
    Command fit =
        Command.ok(
            folder.resolve("fit"),
            "ising-likelihood",
            "--data=" + data,
            setting,
            "--marginals=false");
    return words(
        "ising-diagnostics", "--data=" + data, "--model=" + fit.file("model"), "--resamples=100");
  }

  private Path write(String name, Stream<String> lines) {
    try {
      return Files.write(folder.resolve(name), lines.toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String[] field(int rows, int columns) {
    return words(
        "ising-sampler", "--rows=" + rows, "--columns=" + columns, "--field=0.1", "--coupling=0.2");
  }

  private static String[] network(int scale) {
    return words("sbm-sampler", "--size=" + 30_000 * scale, "--block-count=10", "--mean-degree=20");
  }

  private String[] blockFit(int scale) {
    return words("sbm-vem", "--blocks=10", "--edges=" + input(network(scale), "edges"));
  }

  private String[] covariateFit(int scale) {
    try {
      Path edges =
          new DistanceNetwork((int) (200 * Math.sqrt(scale)), 3).write(folder.resolve("pairs.csv"));
      return words("sbm-vem", "--covariates=Distance", "--edges=" + edges);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String[] replicas(int scale) {
    String edges =
        "--edges="
            + input(words("sbm-sampler", "--size=" + 3000 * scale, "--mean-degree=20"), "edges");
    Command fit = Command.ok(folder.resolve("fit"), "sbm-vem", "--blocks=3", edges);
    return words(
        "sbm-diagnostics",
        edges,
        "--blocks=" + fit.file("blocks"),
        "--memberships=" + fit.file("memberships"));
  }

  private String[] prediction(int scale) {
    Command fit = Command.ok(folder.resolve("fit"), blockFit(scale));
    return words(
        "sbm-predictor",
        "--blocks=" + fit.file("blocks"),
        "--memberships=" + fit.file("memberships"),
        "--pairs=" + folder.resolve("input/edges.csv"));
  }

  private Path input(String[] command, String port) {
    return Command.ok(folder.resolve("input"), command).file(port);
  }

  private static String[] words(String... words) {
    return words;
  }
}
