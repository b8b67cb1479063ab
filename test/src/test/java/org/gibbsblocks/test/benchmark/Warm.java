package org.gibbsblocks.test.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.test.Available;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times a {@link Workload} with JMH, in a JVM of its own that has KNIME's settings. */
@State(Scope.Benchmark)
public class Warm {
  private static final String ANSWER = "answer.txt";

  @Param public Workload workload;

  @Param("1")
  public int threads;

  @Param(".")
  public String folder;

  private IntToDoubleFunction work;
  private double answer;

  /** The median of five iterations after two to warm up, or the one call of a long workload. */
  static Timing time(Workload workload, int threads, Path folder)
      throws IOException, RunnerException {
    Runner runner =
        new Runner(
            new OptionsBuilder()
                .include(Warm.class.getName())
                .param("workload", workload.name())
                .param("threads", "" + threads)
                .param("folder", folder.toString())
                .jvmArgs("-Xmx2048m", "-Dgibbsblocks.root=" + Available.ROOT)
                .forks(1)
                .mode(Mode.AverageTime)
                .warmupIterations(workload.isLong() ? 0 : 2)
                .warmupTime(TimeValue.seconds(2))
                .measurementIterations(workload.isLong() ? 1 : 5)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
    double seconds = runner.runSingle().getPrimaryResult().getStatistics().getPercentile(50);
    return new Timing(seconds, Double.parseDouble(Files.readString(folder.resolve(ANSWER))));
  }

  @Setup
  public void prepare() {
    work = workload.prepare(Path.of(folder));
  }

  @Benchmark
  public void run() {
    answer = work.applyAsDouble(threads);
  }

  @TearDown
  public void leaveAnswer() throws IOException {
    Files.writeString(Path.of(folder, ANSWER), Double.toString(answer));
  }
}
