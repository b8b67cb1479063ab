package org.gibbsblocks.core.ising.mcmc;

import java.util.List;
import java.util.Optional;

/**
 * What a call of {@link IsingSampler#draw} ran, and how well.
 *
 * @param method never {@link SamplingMethod#AUTO}
 * @param sweeps all that the samples took, without a pilot's
 * @param effectiveSamples how many independent samples these are worth
 * @param chains absent for exact draws
 * @param proposed the whole configurations that were put to a Metropolis step
 */
public record SamplingReport(
    SamplingMethod method,
    long sweeps,
    double effectiveSamples,
    Optional<Chains> chains,
    long proposed,
    long accepted) {
  /** For a method that proposes no whole configurations. */
  public SamplingReport(
      SamplingMethod method, long sweeps, double effectiveSamples, Optional<Chains> chains) {
    this(method, sweeps, effectiveSamples, chains, 0, 0);
  }

  /**
   * How Markov chains were run.
   *
   * @param rHat near 1 where chains from different starts agree; not a number where each sample has
   *     a chain of its own
   * @param doubt why a burn-in or thinning that the user chose is not enough
   * @param pilot the pilot's chains
   */
  public record Chains(
      long burnIn,
      long thinning,
      long pilotSweeps,
      double rHat,
      Optional<String> doubt,
      List<Trace> pilot) {}

  /**
   * One chain of a pilot, over the free sites.
   *
   * @param start how it began, in a word or two
   * @param energy a site, up to a constant that all chains share
   * @param meanState the mean of the states, which count from 0
   */
  public record Trace(String start, double[] sweeps, double[] energy, double[] meanState) {}

  static SamplingReport exact(SamplingMethod method, long sweeps, long samples) {
    return new SamplingReport(method, sweeps, (double) samples, Optional.empty());
  }
}
