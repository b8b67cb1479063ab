package org.gibbsblocks.core.ising.mcmc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.run.Run;

/** Samples in memory, with their report. */
public record Drawn(List<int[]> samples, SamplingReport report) {
  public static Drawn of(IsingModel model, SamplingMethod method, int count) {
    return of(model, Models.nothingHeld(model), SamplingOptions.of(method, 1), count);
  }

  public static Drawn of(IsingModel model, int[] held, SamplingOptions options, int count) {
    return of(IsingSampler.of(model, held, options, Run.serial()), 1, count, Run.serial());
  }

  static Drawn of(IsingSampler sampler, long first, int count, Run run) {
    List<int[]> samples = new ArrayList<>();
    return new Drawn(samples, sampler.draw(first, count, samples::add, run));
  }

  public static SamplingOptions pinned(SamplingMethod method, long burnIn, long thinning) {
    return new SamplingOptions(method, OptionalLong.of(burnIn), OptionalLong.of(thinning), 1);
  }

  static double meanSpin(int[] states) {
    return 2 * Arrays.stream(states).average().orElseThrow() - 1;
  }

  public SamplingReport.Chains chains() {
    return report.chains().orElseThrow();
  }

  /** Within four standard errors: a false alarm once in about 10,000 seeds. */
  void assertMean(ToDoubleFunction<int[]> statistic, double exact) {
    double[] values = samples.stream().mapToDouble(statistic).toArray();
    double error = Math.sqrt(StatUtils.variance(values) / values.length);
    assertThat(StatUtils.mean(values)).isCloseTo(exact, within(4 * error));
  }

  /** Pearson's test against every configuration's weight, with the rare ones pooled. */
  public double chiSquareP(IsingModel model, int[] held) {
    int states = model.spins().states();
    int[] free = IntStream.range(0, held.length).filter(i -> held[i] == IsingModel.FREE).toArray();
    double[] logWeights = new double[(int) Math.pow(states, free.length)];
    int[] configuration = held.clone();
    for (int code = 0; code < logWeights.length; code++) {
      for (int k = free.length - 1, rest = code; k >= 0; k--, rest /= states) {
        configuration[free[k]] = rest % states;
      }
      logWeights[code] = model.logWeight(configuration);
    }
    long[] counts = new long[logWeights.length];
    for (int[] sample : samples) {
      counts[Arrays.stream(free).reduce(0, (code, site) -> code * states + sample[site])]++;
    }
    return pooledP(logWeights, counts);
  }

  private double pooledP(double[] logWeights, long[] counts) {
    double logZ = LogSpace.sum(logWeights);
    List<Integer> rarestFirst =
        IntStream.range(0, counts.length)
            .boxed()
            .sorted(Comparator.comparingDouble(code -> logWeights[code]))
            .toList();
    double[] expected = new double[counts.length];
    long[] observed = new long[counts.length];
    int pool = 0;
    for (int code : rarestFirst) {
      pool += expected[pool] >= 20 ? 1 : 0;
      expected[pool] += samples.size() * Math.exp(logWeights[code] - logZ);
      observed[pool] += counts[code];
    }
    return new ChiSquareTest()
        .chiSquareTest(Arrays.copyOf(expected, pool + 1), Arrays.copyOf(observed, pool + 1));
  }
}
