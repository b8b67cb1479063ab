package org.gibbsblocks.core.ising.mcmc;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.compressed.CompressedInference;
import org.gibbsblocks.core.ising.compressed.FrontProposals;
import org.gibbsblocks.core.ising.compressed.FrontProposals.Proposal;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.mcmc.diagnostics.SweepBudget;
import org.gibbsblocks.core.ising.mcmc.kernel.SamplingStreams;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * Draws whole configurations from a compressed front and corrects them by Metropolis steps
 * (Frías-Pérez and others 2023, arXiv 2104.13264; Chen and others 2024, arXiv 2409.06538). Each
 * sample ends a short chain of its own. Proposals do not depend on the state, so each step shrinks
 * the distance from the model's law by the chance of a rejection (Liu 1996).
 *
 * @param steps the Metropolis steps after the first proposal
 * @param needed the steps that a pilot found to be enough
 */
record CompressedSource(FrontProposals proposals, int sites, long seed, int steps, int needed)
    implements SampleSource {
  /** Of Log Z, and of the probability that one row's cut may lose. */
  private static final double TOLERANCE = 1e-3;

  /** The distance in total variation from the model's law that the steps aim at. */
  private static final double DISTANCE = 1e-5;

  private static final int PILOT_PROPOSALS = 32;
  private static final int MOST_STEPS = 100;
  private static final int SITES_A_BATCH = 1 << 24;
  private static final int LARGEST_BATCH = 1 << 14;

  /** Empty where the model cannot be compressed well enough. */
  static Optional<SampleSource> of(IsingModel model, SamplingOptions options, Run run) {
    double bytes =
        CompressedInference.bytes(
            model.graph().sites(), model.graph().edges(), model.spins().states());
    return run.withClaim(
        bytes,
        SweepBudget.work(model),
        SweepBudget.SMALLER,
        () ->
            CompressedInference.of(model.graph(), model.spins())
                .filter(inference -> inference.isInRange(model))
                .map(inference -> inference.proposals(model, TOLERANCE, run.part(0, 0.8)))
                .filter(answer -> answer.accuracy().error() <= TOLERANCE)
                .map(Answer::value)
                .flatMap(found -> tuned(found, model.graph().sites(), options, run.part(0.8, 1))));
  }

  private static Optional<SampleSource> tuned(
      FrontProposals proposals, int sites, SamplingOptions options, Run run) {
    DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
    int size = Math.max(1, Math.min(PILOT_PROPOSALS, SITES_A_BATCH / sites));
    for (int first = 0; first < PILOT_PROPOSALS; first += size) {
      List<UniformRandomProvider> generators =
          IntStream.range(first, first + size)
              .mapToObj(k -> SamplingStreams.FRONT_PILOT.of(options.seed(), k))
              .toList();
      proposals.draw(generators, run).forEach(proposal -> ratios.accept(proposal.logRatio()));
    }
    double rejection = -Math.expm1(Math.min(0, ratios.getMin()) - Math.max(0, ratios.getMax()));
    double needed = Math.max(1, Math.ceil(Math.log(DISTANCE) / Math.log(rejection)) - 1);
    if (!(rejection < 1 && needed <= MOST_STEPS)) {
      return Optional.empty();
    }
    long asked = Math.min(MOST_STEPS, options.burnIn().orElse(0));
    long steps = options.pinsBurnIn() ? asked : Math.max(asked, (long) needed);
    return Optional.of(
        new CompressedSource(proposals, sites, options.seed(), (int) steps, (int) needed));
  }

  @Override
  public double bytes() {
    return proposals.bytes();
  }

  @Override
  public double seconds(long samples) {
    double batches = Math.ceil((double) samples / batchSize());
    return batches * proposals.seconds((steps + 1.0) * samples / batches);
  }

  @Override
  public SamplingReport draw(long from, long count, Consumer<int[]> sink, Run run) {
    long accepted = 0;
    for (long start = from; start < from + count; start += batchSize()) {
      long end = Math.min(from + count, start + batchSize());
      List<UniformRandomProvider> generators = new ArrayList<>();
      for (long sample = start; sample < end; sample++) {
        for (int step = 0; step <= steps; step++) {
          generators.add(SamplingStreams.FRONT.of(seed, sample, step));
        }
      }
      List<Proposal> drawn = proposals.draw(generators, run);
      for (int first = 0; first < drawn.size(); first += steps + 1) {
        Proposal current = drawn.get(first);
        for (int k = first + 1; k <= first + steps; k++) {
          if (generators.get(k).nextDouble()
              < Math.exp(drawn.get(k).logRatio() - current.logRatio())) {
            current = drawn.get(k);
            accepted++;
          }
        }
        sink.accept(current.states());
      }
    }
    return new SamplingReport(
        SamplingMethod.COMPRESSED,
        count * (steps + 1),
        (double) count,
        Optional.of(
            new SamplingReport.Chains(steps, 1, PILOT_PROPOSALS, Double.NaN, doubt(), List.of())),
        count * steps,
        accepted);
  }

  private Optional<String> doubt() {
    return steps >= needed
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT,
                "The samples may not follow the model: the burn-in is %d, and draws from the compressed front need %d to be corrected. Leave burn-in empty.",
                steps,
                needed));
  }

  private int batchSize() {
    return Math.max(1, Math.min(LARGEST_BATCH, SITES_A_BATCH / sites) / (steps + 1));
  }
}
