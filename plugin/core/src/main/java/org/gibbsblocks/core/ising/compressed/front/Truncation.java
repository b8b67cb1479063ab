package org.gibbsblocks.core.ising.compressed.front;

import java.util.function.Supplier;
import org.gibbsblocks.core.run.Run;

/**
 * Where a front is cut at each site: at the least rank that discards no more than this share of its
 * squared norm, and at {@code rank} at the latest.
 */
public record Truncation(double weight, int rank) {
  public Truncation {
    if (!(weight >= 0 && weight < 1) || rank < 1) {
      throw new IllegalArgumentException("weight " + weight + ", rank " + rank);
    }
  }

  /** Computes under a claim for fronts of this rank. */
  public <T> T withClaim(double bytes, Run run, Supplier<T> work) {
    return run.withClaim(
        bytes, task(), "Use a smaller lattice, fewer states or a larger tolerance.", work);
  }

  public String task() {
    return "Summing with a front of rank up to " + rank;
  }
}
