package org.gibbsblocks.core.ising.adequacy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.mcmc.IsingSampler;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.mcmc.SamplingOptions;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Data sets like the observed one, drawn from a model: as many samples, on the same sites, with the
 * same fixed boundaries and the same gaps.
 */
public final class ModelSimulation {
  private static final String WORK = "Simulating the data";
  private static final String REMEDY = "Use fewer samples or sites.";
  private static final int BYTES_PER_SAMPLE = 32;
  private static final int MANY_SAMPLES = 20;
  private static final double QUICK_SECONDS = 5;

  private final List<Cohort> cohorts;
  private final List<IsingModel> models = new ArrayList<>();
  private final List<Source> sources = new ArrayList<>();
  private final byte[][] observed;
  private final int[] cohortOf;
  private final double bytes;

  /** The samples from {@code first} on that share a model and the values of its fixed sites. */
  private record Source(IsingSampler sampler, int first, int samples) {}

  /** Settles how each cohort's model is sampled, or refuses. */
  public ModelSimulation(List<Cohort> cohorts, double[] parameters, long seed, Run run) {
    this.cohorts = cohorts;
    bytes =
        cohorts.stream()
            .mapToDouble(one -> one.size() * (one.family().graph().sites() + BYTES_PER_SAMPLE))
            .sum();
    run.claim(bytes, WORK, REMEDY);
    List<byte[]> samples = new ArrayList<>();
    IntStream.Builder owners = IntStream.builder();
    for (Cohort cohort : cohorts) {
      IsingModel model = cohort.family().model(parameters);
      run.claim(8.0 * (model.fields().length + model.couplings().length), WORK, REMEDY);
      for (List<byte[]> alike : byBoundary(cohort)) {
        long own = RandomStreams.of(seed, sources.size()).nextLong();
        IsingSampler sampler =
            quickest(model, held(cohort, alike.get(0)), alike.size(), own, run.quiet());
        run.claim(sampler.bytes(), WORK, REMEDY);
        sources.add(new Source(sampler, samples.size(), alike.size()));
        samples.addAll(alike);
        alike.forEach(sample -> owners.add(models.size()));
      }
      models.add(model);
    }
    observed = samples.toArray(byte[][]::new);
    cohortOf = owners.build().toArray();
  }

  /** The samples that have a value, each as often as it was observed. */
  public byte[][] observed() {
    return observed;
  }

  int cohortOf(int sample) {
    return cohortOf[sample];
  }

  int cohorts() {
    return cohorts.size();
  }

  IsingModel model(int cohort) {
    return models.get(cohort);
  }

  /** The memory of one data set. */
  double bytes() {
    return bytes;
  }

  /** A rough time for one {@link #draw} of this many data sets, on one core. */
  double seconds(int count) {
    return sources.stream()
        .mapToDouble(source -> source.sampler.seconds((long) count * source.samples))
        .sum();
  }

  /** The data sets numbered from {@code first}, where the first of all has the number 0. */
  byte[][][] draw(int first, int count, Run run) {
    byte[][][] sets = new byte[count][observed.length][];
    for (Source source : sources) {
      // A Markov chain's successive samples go to different data sets, so those of one are
      // independent.
      long[] drawn = {0};
      source.sampler.draw(
          1 + (long) first * source.samples,
          (long) count * source.samples,
          states -> {
            int sample = source.first + (int) (drawn[0] / count);
            sets[(int) (drawn[0]++ % count)][sample] = withGapsOf(observed[sample], states);
            if (drawn[0] % (count * (1L + source.samples / 100)) == 0) {
              run.progress((sample + 1.0) / observed.length, "Simulating the model");
            }
          },
          run.quiet());
    }
    return sets;
  }

  /**
   * Auto takes exact draws where the first comes soon. For thousands of respondents, a Gibbs chain
   * that is seen to converge can be far quicker.
   */
  private static IsingSampler quickest(
      IsingModel model, int[] held, int samples, long seed, Run run) {
    long draws = (long) GoodnessOfFit.USUAL_SIMULATIONS * samples;
    IsingSampler auto =
        IsingSampler.of(model, held, SamplingOptions.of(SamplingMethod.AUTO, seed), run);
    // Exact draws wander through tables that no cache holds: a thousand cost about a pass.
    double seconds = Math.max(auto.seconds(draws), draws * auto.seconds(1) / 1000);
    if (samples < MANY_SAMPLES || seconds < QUICK_SECONDS) {
      return auto;
    }
    try {
      IsingSampler chain =
          IsingSampler.of(model, held, SamplingOptions.of(SamplingMethod.GIBBS, seed), run);
      return chain.seconds(draws) < seconds ? chain : auto;
    } catch (Refusal notConverged) {
      return auto;
    }
  }

  private static byte[] withGapsOf(byte[] sample, int[] states) {
    byte[] copy = sample.clone();
    for (int site = 0; site < copy.length; site++) {
      if (copy[site] != IsingModel.FREE) {
        copy[site] = (byte) states[site];
      }
    }
    return copy;
  }

  private static Iterable<List<byte[]>> byBoundary(Cohort cohort) {
    Map<int[], List<byte[]>> groups = new TreeMap<>(Arrays::compare);
    for (int k = 0; k < cohort.samples().size(); k++) {
      byte[] sample = cohort.samples().get(k);
      int[] ring = cohort.fixed().stream().map(site -> sample[site]).toArray();
      boolean blank = IntStream.range(0, sample.length).allMatch(i -> sample[i] == IsingModel.FREE);
      for (long copy = 0; !blank && copy < cohort.frequencies()[k]; copy++) {
        groups.computeIfAbsent(ring, key -> new ArrayList<>()).add(sample);
      }
    }
    return groups.values();
  }

  private static int[] held(Cohort cohort, byte[] sample) {
    return IntStream.range(0, sample.length)
        .map(site -> cohort.fixed().get(site) ? sample[site] : IsingModel.FREE)
        .toArray();
  }
}
