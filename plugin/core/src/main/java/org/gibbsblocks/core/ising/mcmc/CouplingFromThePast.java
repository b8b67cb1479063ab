package org.gibbsblocks.core.ising.mcmc;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovChain;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.SamplingStreams;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Exact draws from a monotone model (Propp and Wilson 1996). Gibbs chains from the lowest and the
 * highest configuration, in the gauge's order, enclose every other. They are run with the same
 * random numbers from ever further back until they have met by the present. A sample costs a few
 * times the sweeps that they take to meet.
 *
 * <p>Era e is the sweeps from 2^e to 2^(e-1) before the present, and has a generator of its own. So
 * nothing is stored, and the draw is the same from whichever era the search begins.
 */
final class CouplingFromThePast implements SampleSource {
  private static final int TRIALS = 3;
  private static final int FIRST_ERA_SWEEPS = 4;

  /**
   * The chance of not meeting falls at least geometrically with time, so after the trials this many
   * more doublings all but never fail.
   */
  private static final int SPARE_ERAS = 12;

  private final TargetModel target;
  private final MarkovKernel kernel;
  private final long seed;
  private final int usualEra;

  private CouplingFromThePast(TargetModel target, MarkovKernel kernel, long seed, int usualEra) {
    this.target = target;
    this.kernel = kernel;
    this.seed = seed;
    this.usualEra = usualEra;
  }

  /** Nothing unless a few trials, which no sample shares random numbers with, meet in time. */
  static Optional<SampleSource> of(
      TargetModel target, MarkovKernel gibbs, long seed, long mostSweeps, Run run) {
    int latest = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      Pair pair = new Pair(target, gibbs);
      int era = 0;
      for (; !pair.met; era++) {
        if (reach(era) > mostSweeps) {
          return Optional.empty();
        }
        run.progress(0, "Trying coupling from the past: " + reach(era) + " sweeps");
        long trialEra = (long) era * TRIALS + trial;
        pair.advance(length(era), () -> SamplingStreams.PAST_TRIAL.of(seed, trialEra), run);
      }
      latest = Math.max(latest, era - 1);
    }
    return Optional.of(new CouplingFromThePast(target, gibbs, seed, latest));
  }

  /** The memory of drawing one sample. */
  static double bytes(Graph graph) {
    return 16.0 * graph.sites();
  }

  @Override
  public double seconds(long samples) {
    return 2.0 * samples * reach(usualEra) * kernel.sweepSeconds();
  }

  @Override
  public SamplingReport draw(long from, long count, Consumer<int[]> sink, Run run) {
    LongAdder sweeps = new LongAdder();
    SampleBatches.Drawer drawer =
        (sample, start, end, out) -> out.accept(drawOne(sample, sweeps, run));
    new SampleBatches(target.model(), 1, bytes(target.graph()), drawer)
        .draw(from, count, sink, run);
    return SamplingReport.exact(SamplingMethod.COUPLING_FROM_THE_PAST, sweeps.sum(), count);
  }

  private int[] drawOne(long sample, LongAdder sweeps, Run run) {
    for (int earliest = usualEra; earliest <= usualEra + SPARE_ERAS; earliest++) {
      Pair pair = new Pair(target, kernel);
      for (int era = earliest; era >= 0; era--) {
        int part = era;
        sweeps.add((pair.met ? 1 : 2) * length(era));
        pair.advance(length(era), () -> SamplingStreams.PAST.of(seed, sample, part), run);
      }
      if (pair.met) {
        return pair.lower.states();
      }
    }
    // Leaving the sample out would favour the configurations that are reached quickly.
    throw refusal(reach(usualEra + SPARE_ERAS));
  }

  static Refusal refusal(long sweeps) {
    return new Refusal(
        String.format(
            Locale.ROOT,
            "Coupling from the past gave up: its chains had not met within %,d sweeps, as happens"
                + " when the coupling is strong. Use the method auto.",
            sweeps));
  }

  private static long reach(int era) {
    return (long) FIRST_ERA_SWEEPS << era;
  }

  private static long length(int era) {
    return reach(Math.max(0, era - 1));
  }

  /** The two enclosing chains. Once they have met, one stands for both. */
  private static final class Pair {
    private final MarkovKernel kernel;
    private final MarkovChain lower;
    private final MarkovChain upper;
    private boolean met;

    Pair(TargetModel target, MarkovKernel kernel) {
      this.kernel = kernel;
      lower = kernel.start(target.ordered(0, 1));
      upper = kernel.start(target.ordered(1, 0));
    }

    void advance(long sweeps, Supplier<UniformRandomProvider> sameNumbers, Run run) {
      kernel.advance(lower, sweeps, sameNumbers.get(), run);
      if (!met) {
        kernel.advance(upper, sweeps, sameNumbers.get(), run);
        met = Arrays.equals(lower.states(), upper.states());
      }
    }
  }
}
