package org.gibbsblocks.core.ising.mcmc.kernel;

import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;

/** The uses of one seed. Each has generators of its own, so that none depends on another. */
public enum SamplingStreams {
  EXACT(1),
  PAST(2),
  PAST_TRIAL(3),
  BATCH(4),
  PILOT(5),
  LADDER(6),
  HIDDEN_PHASE(7),
  FRONT(8),
  FRONT_PILOT(9);

  private final int label;

  SamplingStreams(int label) {
    this.label = label;
  }

  public UniformRandomProvider of(long seed, long index) {
    return of(seed, index, 0);
  }

  public UniformRandomProvider of(long seed, long index, long part) {
    return RandomStreams.of(seed, label, index, part);
  }
}
