package org.gibbsblocks.tables.ising.sampler;

import java.util.Locale;
import org.gibbsblocks.core.ising.mcmc.IsingSampler;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;

/** Adds up what a job would write and draw, and refuses it as soon as that is too much. */
final class SamplingWorkload {
  private static final double MOST_VALUES = 2e9;

  /** Drawing aside: a sample's statistics, for each site and edge. */
  private static final double SECONDS_PER_TERM = 1e-8;

  private final long samples;
  private final boolean writesSamples;
  private double values;
  private double seconds;
  private double draws;

  SamplingWorkload(Job job) {
    samples = job.get(CommonSettings.SAMPLES);
    writesSamples = job.get(IsingSamplerSettings.WRITE_SAMPLES);
  }

  /** Before any time goes into tuning. */
  void add(SamplingInput input) {
    for (SamplingInput.Template template : input.templates()) {
      var graph = input.design(template).sites().graph();
      draws += (double) samples;
      values += writesSamples ? (double) samples * graph.sites() : 0;
      seconds += SECONDS_PER_TERM * samples * (graph.sites() + (double) graph.edges());
    }
    if (values > MOST_VALUES) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "%,.0f samples of %,.0f sites are %,.0f values, and the limit is %,.0f. Ask for fewer"
                  + " samples or sites, or switch write-samples off to get only their statistics.",
              draws,
              values / draws,
              values,
              MOST_VALUES));
    }
    IsingSampler.requireAffordable(seconds, (long) draws);
  }

  void add(IsingSampler sampler) {
    seconds += sampler.seconds(samples);
    IsingSampler.requireAffordable(seconds, (long) draws);
  }
}
