package org.gibbsblocks.core.sbm;

import java.util.Arrays;

/** Distinct pairs of distinct nodes, each with a weight. An undirected pair is listed once. */
public record NodePairs(int[] sources, int[] targets, double[] weights) {
  public NodePairs {
    if (targets.length != sources.length || weights.length != sources.length) {
      throw new IllegalArgumentException("each pair needs a source, a target and a weight");
    }
  }

  public static final NodePairs NONE = new NodePairs(new int[0], new int[0], new double[0]);

  public int size() {
    return sources.length;
  }

  /** Throws unless a network of this kind, on these nodes, has all of these pairs. */
  void requireWithin(NetworkKind kind, SideSizes nodes) {
    int firstTarget = nodes.first(kind.sides() - 1);
    for (int pair = 0; pair < size(); pair++) {
      int source = sources[pair];
      int target = targets[pair];
      if (source < 0
          || source >= nodes.sources()
          || target < firstTarget
          || target >= nodes.total()
          || source == target) {
        throw new IllegalArgumentException("the network has no pair " + source + ", " + target);
      }
    }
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
