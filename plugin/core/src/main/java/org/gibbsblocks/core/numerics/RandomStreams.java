package org.gibbsblocks.core.numerics;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;

/** Independent generators named by a seed and indices, so that sample k depends on (seed, k). */
public final class RandomStreams {
  private RandomStreams() {}

  /** The generator of, say, (seed, sample) or (seed, batch, chain). */
  public static UniformRandomProvider of(long seed, long... indices) {
    SplitMix64 mixer = new SplitMix64(seed);
    for (long index : indices) {
      mixer = new SplitMix64(mixer.nextLong() ^ index);
      mixer = new SplitMix64(mixer.nextLong());
    }
    return new BulkGenerator(
        mixer.nextLong(), mixer.nextLong(), mixer.nextLong(), mixer.nextLong());
  }
}
