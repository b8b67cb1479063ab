package org.gibbsblocks.core.ising.stability;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Refitter;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** Refits to resampled respondents. Resample k depends on the seed and k, not on the threads. */
final class Resampling {
  private final Cohort cohort;
  private final Refitter refitter;
  private final long seed;
  private final int[] sampleOfRespondent;

  /**
   * One refit.
   *
   * @param couplings by edge; none where it has a {@code failure}
   */
  record Outcome(double[] couplings, boolean hasConstantItem, Optional<String> failure) {}

  Resampling(Cohort cohort, Refitter refitter, long seed) {
    this.cohort = cohort;
    this.refitter = refitter;
    this.seed = seed;
    sampleOfRespondent =
        IntStream.range(0, cohort.samples().size())
            .flatMap(k -> IntStream.generate(() -> k).limit(cohort.frequencies()[k]))
            .toArray();
  }

  int respondents() {
    return sampleOfRespondent.length;
  }

  /** The couplings that all respondents give, or a refusal. */
  double[] whole(Run run) {
    return refit(cohort.frequencies(), run).couplings;
  }

  /** As many respondents as there are, drawn with replacement. */
  List<Outcome> bootstrap(int count, Run run) {
    return refits(
        count,
        k -> {
          UniformRandomProvider random = RandomStreams.of(seed, 0, k);
          return IntStream.generate(() -> random.nextInt(respondents()))
              .limit(respondents())
              .toArray();
        },
        "Bootstrapping the edges",
        run);
  }

  /** {@code kept} respondents, drawn without replacement. */
  List<Outcome> subsets(int kept, int count, Run run) {
    return refits(
        count,
        k -> new PermutationSampler(RandomStreams.of(seed, kept, k), respondents(), kept).sample(),
        "Dropping respondents",
        run);
  }

  private List<Outcome> refits(int count, IntFunction<int[]> chosen, String step, Run run) {
    Outcome[] outcomes = new Outcome[count];
    AtomicInteger done = new AtomicInteger();
    run.parallel(
        count,
        k -> {
          long[] frequencies = new long[cohort.samples().size()];
          for (int respondent : chosen.apply(k)) {
            frequencies[sampleOfRespondent[respondent]]++;
          }
          try {
            outcomes[k] = refit(frequencies, run);
          } catch (Refusal noEstimate) {
            outcomes[k] =
                new Outcome(new double[0], false, Optional.ofNullable(noEstimate.getMessage()));
          }
          run.progress(done.incrementAndGet() / (double) count, step);
        });
    return Arrays.asList(outcomes);
  }

  private Outcome refit(long[] frequencies, Run run) {
    Refitter.Refit refit = run.quiet().job(own -> refitter.refit(frequencies, own));
    double[] couplings = cohort.family().model(refit.parameters()).couplings();
    return new Outcome(couplings, refit.constantItems() > 0, Optional.empty());
  }
}
