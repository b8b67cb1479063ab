package org.gibbsblocks.core.ising.mcmc;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.exact.ExactSampler;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.mcmc.kernel.SamplingStreams;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * Exact draws, each from the generator of its number.
 *
 * @param remedy ends a refusal for memory
 */
record ExactSource(ExactSampler sampler, long seed, String remedy) implements SampleSource {
  /** Bounds the generators that are held at once. */
  private static final int LARGEST_BATCH = 1 << 16;

  static ExactSource of(IsingModel model, long seed, String remedy) {
    return new ExactSource(Inference.of(model.graph(), model.spins()).sampler(model), seed, remedy);
  }

  /** Whether the first sample fits KNIME's default heap and comes within about this time. */
  boolean isWithin(double seconds) {
    return sampler.cost(1).isWithin(seconds);
  }

  @Override
  public double seconds(long samples) {
    return sampler.cost(samples).seconds();
  }

  @Override
  public SamplingReport draw(long from, long count, Consumer<int[]> sink, Run run) {
    int size = Math.min(LARGEST_BATCH, sampler.batchSize());
    for (long start = from; start < from + count; start += size) {
      List<UniformRandomProvider> generators =
          LongStream.range(start, Math.min(from + count, start + size))
              .mapToObj(sample -> SamplingStreams.EXACT.of(seed, sample))
              .toList();
      for (int[] states : sampler.draws(generators).get(run, remedy)) {
        sink.accept(states);
      }
    }
    return SamplingReport.exact(SamplingMethod.EXACT, 0, count);
  }
}
