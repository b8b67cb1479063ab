package org.gibbsblocks.core.ising.mcmc;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.diagnostics.ConfigurationMeans;
import org.gibbsblocks.core.ising.mcmc.diagnostics.MixingStatistics;
import org.gibbsblocks.core.ising.mcmc.diagnostics.PilotResult;
import org.gibbsblocks.core.ising.mcmc.diagnostics.PilotRun;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovChain;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.SamplingStreams;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.run.Run;

/**
 * Samples from Markov chains. Each batch is one chain from a random start, seeded by the batch's
 * number: a sample at the end of the burn-in, and one after each thinning. The pilot only supplies
 * those two numbers, so naming them gives the same samples again.
 */
final class MarkovChainSource implements SampleSource {
  private static final int SMALLEST_BATCH = 8;
  private static final int LARGEST_BATCH = 1024;
  private static final int SHORTEST_CHAIN = 512;

  /** Fewer samples than this say less about their chains than the pilot does. */
  private static final int FEWEST_DIAGNOSED = 256;

  private static final int MOST_DIAGNOSED = 1 << 16;

  private final TargetModel target;
  private final SamplingMethod method;
  private final MarkovKernel kernel;
  private final PilotResult pilot;
  private final SamplingOptions options;
  private final long burnIn;
  private final long thinning;
  private final int batchSize;

  MarkovChainSource(
      TargetModel target,
      SamplingMethod method,
      MarkovKernel kernel,
      PilotResult pilot,
      SamplingOptions options) {
    this.target = target;
    this.method = method;
    this.kernel = kernel;
    this.pilot = pilot;
    this.options = options;
    long asked = options.burnIn().orElse(0);
    burnIn = options.pinsBurnIn() ? asked : Math.max(asked, pilot.burnIn());
    thinning = options.thinning().orElse(Math.max(1, Math.min(burnIn, pilot.thinning())));
    long worthBurnIn = Math.max(SHORTEST_CHAIN, 2 * burnIn) / thinning;
    batchSize = (int) Math.max(SMALLEST_BATCH, Math.min(LARGEST_BATCH, worthBurnIn));
  }

  @Override
  public double seconds(long samples) {
    double batches = Math.ceil((double) samples / batchSize);
    return (batches * burnIn + (samples - batches) * thinning) * kernel.sweepSeconds();
  }

  @Override
  public SamplingReport draw(long from, long count, Consumer<int[]> sink, Run run) {
    LongAdder sweeps = new LongAdder();
    LongAdder chains = new LongAdder();
    SampleBatches.Drawer drawer =
        (batch, start, end, out) -> {
          sweeps.add(drawBatch(batch, start, end, out, run));
          chains.increment();
        };
    List<ConfigurationMeans> readings = new ArrayList<>();
    Consumer<int[]> reader =
        states -> {
          if (count >= FEWEST_DIAGNOSED && readings.size() < MOST_DIAGNOSED) {
            readings.add(ConfigurationMeans.of(target, states));
          }
        };
    new SampleBatches(target.model(), batchSize, kernel.chainBytes(), drawer)
        .draw(from, count, reader.andThen(sink), run);
    MixingStatistics mixing = mixing(from, readings);
    double effective = Math.max((double) chains.sum(), count / mixing.correlationTime());
    return new SamplingReport(method, sweeps.sum(), effective, Optional.of(diagnose(mixing)));
  }

  /** Returns the sweeps that it ran. */
  private long drawBatch(long batch, int from, int to, Consumer<int[]> sink, Run run) {
    UniformRandomProvider random = SamplingStreams.BATCH.of(options.seed(), batch);
    MarkovChain chain = kernel.start(target.random(random));
    // Even without a burn-in, the random start is no sample.
    long toFirst = Math.max(1, burnIn);
    for (int position = 0; position < to; position++) {
      kernel.advance(chain, position == 0 ? toFirst : thinning, random, run);
      if (position >= from) {
        sink.accept(chain.states());
      }
    }
    return toFirst + (to - 1) * thinning;
  }

  /**
   * Of the samples' longest chains where there are enough, else as the pilot leads one to expect.
   */
  private MixingStatistics mixing(long from, List<ConfigurationMeans> readings) {
    if (readings.isEmpty()) {
      return new MixingStatistics(1, Math.max(1, pilot.correlationSweeps() / thinning));
    }
    List<List<ConfigurationMeans>> chains = new ArrayList<>();
    for (int start = (int) -(from % batchSize); start < readings.size(); start += batchSize) {
      chains.add(
          readings.subList(Math.max(0, start), Math.min(readings.size(), start + batchSize)));
    }
    int longest = chains.stream().mapToInt(List::size).max().orElseThrow();
    return ConfigurationMeans.mixing(
        chains.stream().filter(chain -> chain.size() == longest).toList());
  }

  private SamplingReport.Chains diagnose(MixingStatistics samples) {
    boolean tooShort = options.pinsBurnIn() && burnIn < pilot.forgettingSweeps();
    double ofPilot = Math.max(pilot.rHat(), tooShort ? pilot.rHatAfter(burnIn) : 1);
    return new SamplingReport.Chains(
        burnIn,
        thinning,
        pilot.sweeps() * pilot.paths().size(),
        samples.rHat() > MixingStatistics.MISLED_R_HAT
            ? Math.max(ofPilot, samples.rHat())
            : ofPilot,
        doubt(samples, tooShort),
        pilot.traces());
  }

  private Optional<String> doubt(MixingStatistics samples, boolean tooShort) {
    if (pilot.rHat() > PilotRun.DOUBTFUL_R_HAT) {
      return Optional.of(ConvergenceMessages.unconverged(pilot, burnIn));
    }
    if (pilot.mayHidePhase()) {
      return Optional.of(ConvergenceMessages.hiddenPhase());
    }
    if (tooShort) {
      return Optional.of(ConvergenceMessages.shortBurnIn(pilot, burnIn));
    }
    if (samples.rHat() <= MixingStatistics.MISLED_R_HAT) {
      return Optional.empty();
    }
    if (options.pinsBurnIn() || options.thinning().isPresent()) {
      return Optional.of(ConvergenceMessages.samplesDisagree(samples.rHat()));
    }
    throw ConvergenceMessages.pilotMisled(samples.rHat());
  }
}
