package org.gibbsblocks.core.ising.model;

import java.util.Arrays;

/** Collects one {@link WeightedSet} after another, adding up the weights of a repeated index. */
final class WeightedSetBuilder {
  private final double[] weights;
  private final boolean[] present;
  private final int[] indices;
  private int size;

  WeightedSetBuilder(int bound) {
    weights = new double[bound];
    present = new boolean[bound];
    indices = new int[bound];
  }

  void add(int index, double weight) {
    if (!present[index]) {
      present[index] = true;
      weights[index] = 0;
      indices[size++] = index;
    }
    weights[index] += weight;
  }

  /** The set so far; the builder is then empty. */
  WeightedSet take() {
    if (size == 0) {
      return WeightedSet.EMPTY;
    }
    int[] taken = Arrays.copyOf(indices, size);
    double[] takenWeights = new double[size];
    boolean plain = true;
    for (int k = 0; k < size; k++) {
      takenWeights[k] = weights[taken[k]];
      plain &= takenWeights[k] == 1;
      present[taken[k]] = false;
    }
    size = 0;
    return plain ? WeightedSet.of(taken) : WeightedSet.of(taken).weighted(takenWeights);
  }
}
