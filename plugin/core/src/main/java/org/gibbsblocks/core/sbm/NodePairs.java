package org.gibbsblocks.core.sbm;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Distinct pairs of distinct nodes, each with a weight. An undirected pair is listed once a layer.
 *
 * @param layerEnds the pairs come layer by layer, and these are the indices after each layer's last
 */
public record NodePairs(int[] sources, int[] targets, double[] weights, int[] layerEnds) {
  public NodePairs {
    if (targets.length != sources.length || weights.length != sources.length) {
      throw new IllegalArgumentException("each pair needs a source, a target and a weight");
    }
  }

  /** The pairs of a network with one layer. */
  public NodePairs(int[] sources, int[] targets, double[] weights) {
    this(sources, targets, weights, new int[] {sources.length});
  }

  public static final NodePairs NONE = new NodePairs(new int[0], new int[0], new double[0]);

  public int size() {
    return sources.length;
  }

  public int layers() {
    return layerEnds.length;
  }

  /** The index of a layer's first pair. */
  public int first(int layer) {
    return layer == 0 ? 0 : layerEnds[layer - 1];
  }

  /** The index after a layer's last pair. */
  public int end(int layer) {
    return layerEnds[layer];
  }

  public int layerOf(int pair) {
    int low = 0;
    for (int high = layerEnds.length - 1; low < high; ) {
      int middle = (low + high) / 2;
      if (pair < layerEnds[middle]) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** One layer's pairs, as a network of their own. */
  public NodePairs layer(int layer) {
    return layers() == 1
        ? this
        : new NodePairs(
            Arrays.copyOfRange(sources, first(layer), end(layer)),
            Arrays.copyOfRange(targets, first(layer), end(layer)),
            Arrays.copyOfRange(weights, first(layer), end(layer)));
  }

  /** The same pairs with other weights. */
  public NodePairs withWeights(double[] others) {
    return new NodePairs(sources, targets, others, layerEnds);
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
    private final IntStream.Builder layerEnds = IntStream.builder();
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

    /** The pairs from now on are those of the next layer. */
    public void nextLayer() {
      layerEnds.add(size);
    }

    public NodePairs build() {
      int[] ends = layerEnds.add(size).build().toArray();
      return size == sources.length
          ? new NodePairs(sources, targets, weights, ends)
          : new NodePairs(
              Arrays.copyOf(sources, size),
              Arrays.copyOf(targets, size),
              Arrays.copyOf(weights, size),
              ends);
    }
  }
}
