package org.gibbsblocks.core.sbm;

import java.util.Arrays;

/** Distinct pairs of distinct nodes, each with a weight. An undirected pair is listed once. */
public record NodePairs(int[] sources, int[] targets, double[] weights) {
  public static final NodePairs NONE = new NodePairs(new int[0], new int[0], new double[0]);

  public int size() {
    return sources.length;
  }

  /** Collects up to a known number of pairs. */
  public static final class Builder {
    private final int[] sources;
    private final int[] targets;
    private final double[] weights;
    private int size;

    public Builder(int capacity) {
      sources = new int[capacity];
      targets = new int[capacity];
      weights = new double[capacity];
    }

    public void add(int source, int target, double weight) {
      sources[size] = source;
      targets[size] = target;
      weights[size++] = weight;
    }

    public NodePairs build() {
      return size == sources.length
          ? new NodePairs(sources, targets, weights)
          : new NodePairs(
              Arrays.copyOf(sources, size),
              Arrays.copyOf(targets, size),
              Arrays.copyOf(weights, size));
    }
  }
}
