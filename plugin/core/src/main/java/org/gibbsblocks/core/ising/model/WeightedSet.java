package org.gibbsblocks.core.ising.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Distinct indices, each with a weight. A range without weights takes no memory. */
public final class WeightedSet {
  public static final WeightedSet EMPTY = range(0, 0);

  private final int size;
  private final int first;
  private final int stride;
  private final int @Nullable [] indices;
  private final double @Nullable [] weights;

  private WeightedSet(
      int size, int first, int stride, int @Nullable [] indices, double @Nullable [] weights) {
    if (size < 0 || (weights != null && weights.length != size)) {
      throw new IllegalArgumentException("a set needs one weight for each index");
    }
    this.size = size;
    this.first = first;
    this.stride = stride;
    this.indices = indices;
    this.weights = weights;
  }

  /** From {@code from} up to, and without, {@code to}; weights 1. */
  public static WeightedSet range(int from, int to) {
    return new WeightedSet(to - from, from, 1, null, null);
  }

  /** These indices, with weights 1. */
  public static WeightedSet of(int... indices) {
    return new WeightedSet(indices.length, 0, 0, indices, null);
  }

  /** The same indices with these weights, in order. The array is kept. */
  public WeightedSet weighted(double[] newWeights) {
    return new WeightedSet(size, first, stride, indices, newWeights);
  }

  public int size() {
    return size;
  }

  public int index(int k) {
    return indices == null ? first + k * stride : indices[k];
  }

  public double weight(int k) {
    return weights == null ? 1 : weights[k];
  }

  /** Whether some weight is not 1. */
  public boolean isWeighted() {
    return weights != null && Arrays.stream(weights).anyMatch(weight -> weight != 1);
  }

  /** Adds {@code factor} times each weight at its index. */
  public void addTo(double[] values, double factor) {
    for (int k = 0; k < size; k++) {
      values[index(k)] += factor * weight(k);
    }
  }

  /** The sum of each weight times the value at its index. */
  public double dot(double[] values) {
    double sum = 0;
    for (int k = 0; k < size; k++) {
      sum += weight(k) * values[index(k)];
    }
    return sum;
  }

  /** Whether every index is from 0 and below the bound. */
  boolean isWithin(long bound) {
    return indices == null
        ? size == 0 || (first >= 0 && index(size - 1) < bound)
        : Arrays.stream(indices).allMatch(index -> index >= 0 && index < bound);
  }

  /** The set with each index i replaced by {@code i * factor + offset}. */
  WeightedSet spread(int factor, int offset) {
    if (indices == null) {
      return new WeightedSet(size, first * factor + offset, stride * factor, null, weights);
    }
    int[] spread = new int[size];
    for (int k = 0; k < size; k++) {
      spread[k] = indices[k] * factor + offset;
    }
    return new WeightedSet(size, 0, 0, spread, weights);
  }
}
