package org.gibbsblocks.core.ising.compressed;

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

  String task() {
    return "Summing with a front of rank up to " + rank;
  }
}
