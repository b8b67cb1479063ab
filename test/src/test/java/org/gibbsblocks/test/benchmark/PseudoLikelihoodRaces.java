package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import java.util.stream.DoubleStream;
import org.gibbsblocks.test.Command;
import org.gibbsblocks.test.Program;

/** The lines on pseudo-likelihood, from CSV files to CSV files. */
record PseudoLikelihoodRaces(Path folder) {
  private static final int REPEATS = 3;

  Line againstGlm(boolean sitesTable) {
    String[] draw =
        "ising-sampler --rows=1500 --columns=1500 --field=0.1 --coupling=0.2".split(" ");
    Path map = Command.ok(folder.resolve("drawn"), draw).file("samples");
    List<String> fit =
        List.of(
            Program.JAVA,
            "-Xmx2048m",
            "-jar",
            Program.JAR.toString(),
            "ising-likelihood",
            "--data=" + map,
            "--estimator=pseudo-likelihood",
            "--marginals=" + sitesTable,
            "--threads=1",
            "--out=fit");
    double seconds = medianSeconds(System::nanoTime, () -> Program.ok(folder, fit));
    Timing ours =
        new Timing(
            seconds,
            Double.parseDouble(
                Command.read(folder.resolve("fit/model.csv")).get(1).get("Estimate")));
    Optional<String> name = Peer.GLM.installed();
    if (name.isEmpty()) {
      return Line.alone(ours, Peer.GLM);
    }
    Timing theirs = Peer.GLM.time(folder, List.of("regression", map.toString()));
    return Line.faster(
        ours,
        name.get().replace("stats", "read.csv and glm of R"),
        theirs,
        3,
        Line.digits(ours.answer(), 8) + " / " + Line.digits(theirs.answer(), 8),
        Math.abs(ours.answer() - theirs.answer()) < 1e-7);
  }

  /** {@code missing} goes by a number that differs between the samples, so it may take one hub. */
  Line star(IntPredicate missing) throws IOException {
    // The first run is there to warm up.
    starSeconds(60_000, missing);
    double large = starSeconds(60_000, missing);
    return Line.atMost(large, "6,000 nodes", starSeconds(6000, missing), 10, "", true);
  }

  /** Four samples in which node 0 is the hub, and the others agree with it three times in five. */
  private double starSeconds(int nodes, IntPredicate missing) throws IOException {
    Random random = new Random(1);
    StringBuilder data = new StringBuilder("Sample,Node,Value\n");
    StringBuilder edges = new StringBuilder("Source,Target\n");
    for (int node = 0; node < nodes; node++) {
      edges.append(node == 0 ? "" : "0," + node + "\n");
      for (int sample = 0; sample < 4; sample++) {
        int value = (sample + (node == 0 || random.nextInt(5) < 3 ? 0 : 1)) % 2;
        data.append(
            sample + "," + node + "," + (missing.test(node + 3 * sample) ? "" : value) + "\n");
      }
    }
    String[] fit = {
      "ising-likelihood",
      "--estimator=pseudo-likelihood",
      "--threads=1",
      "--data=" + Files.writeString(folder.resolve("star.csv"), data),
      "--graph=" + Files.writeString(folder.resolve("spokes.csv"), edges)
    };
    return medianSeconds(
        ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime,
        () -> Command.ok(folder.resolve("fit"), fit));
  }

  private static double medianSeconds(LongSupplier clock, Runnable work) {
    double[] seconds =
        DoubleStream.generate(
                () -> {
                  long start = clock.getAsLong();
                  work.run();
                  return (clock.getAsLong() - start) / 1e9;
                })
            .limit(REPEATS)
            .sorted()
            .toArray();
    return seconds[REPEATS / 2];
  }
}
