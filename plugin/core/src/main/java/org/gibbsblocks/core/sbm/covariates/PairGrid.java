package org.gibbsblocks.core.sbm.covariates;

import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;

/** Numbers all pairs of a network: by layer, then by source, then by target. */
public record PairGrid(NetworkKind kind, SideSizes nodes, int layers) {
  /** The most pairs, in all layers, that a model with covariates may have. */
  public static final int MOST_PAIRS = 12_500_000;

  public double count() {
    return layers * kind.pairs(nodes.sources(), nodes.targets());
  }

  /** Of two distinct nodes. In a bipartite network the source is on side 0. */
  public int index(int layer, int source, int target) {
    long size = nodes.sources();
    long low = Math.min(source, target);
    long inLayer =
        switch (kind) {
          case UNDIRECTED -> low * (2 * size - low - 1) / 2 + Math.abs(target - source) - 1;
          case DIRECTED -> source * (size - 1) + (target > source ? target - 1 : target);
          case BIPARTITE -> (long) source * nodes.targets() + target - size;
        };
    return (int) (layer * (long) kind.pairs(nodes.sources(), nodes.targets()) + inLayer);
  }

  /** The index of one of some pairs. */
  public int index(NodePairs pairs, int pair) {
    return index(pairs.layerOf(pair), pairs.sources()[pair], pairs.targets()[pair]);
  }

  /** Every pair in its order, with the weight 0. There must be at most {@link #MOST_PAIRS}. */
  public NodePairs all() {
    if (count() > MOST_PAIRS) {
      throw new IllegalArgumentException("the pairs are too many to list");
    }
    NodePairs.Builder pairs = new NodePairs.Builder((int) count());
    for (int layer = 0; layer < layers; layer++) {
      if (layer > 0) {
        pairs.nextLayer();
      }
      for (int source = 0; source < nodes.sources(); source++) {
        int first = kind == NetworkKind.UNDIRECTED ? source : nodes.first(kind.sides() - 1);
        for (int target = first; target < nodes.total(); target++) {
          if (target != source) {
            pairs.add(source, target, 0);
          }
        }
      }
    }
    return pairs.build();
  }
}
