package org.gibbsblocks.core.ising.mcmc;

import java.util.OptionalLong;

/**
 * What a user may choose. Burn-in and thinning count sweeps; one that is absent is tuned, and exact
 * draws ignore both. With {@link SamplingMethod#AUTO} a burn-in is only the least that is run.
 *
 * @param firstOnly whether no sample but the first will be drawn, so that no thinning is needed
 */
public record SamplingOptions(
    SamplingMethod method,
    OptionalLong burnIn,
    OptionalLong thinning,
    long seed,
    boolean firstOnly) {
  public SamplingOptions {
    if (burnIn.orElse(0) < 0 || thinning.orElse(1) < 1) {
      throw new IllegalArgumentException("burn-in " + burnIn + ", thinning " + thinning);
    }
  }

  /** For any number of samples. */
  public SamplingOptions(
      SamplingMethod method, OptionalLong burnIn, OptionalLong thinning, long seed) {
    this(method, burnIn, thinning, seed, false);
  }

  /** This method, with burn-in and thinning tuned. */
  public static SamplingOptions of(SamplingMethod method, long seed) {
    return new SamplingOptions(method, OptionalLong.empty(), OptionalLong.empty(), seed);
  }

  boolean tunesThinning() {
    return thinning.isEmpty() && !firstOnly;
  }

  /** Whether the user has taken on the question of how long the chain must run. */
  boolean pinsBurnIn() {
    return method != SamplingMethod.AUTO && burnIn.isPresent();
  }
}
