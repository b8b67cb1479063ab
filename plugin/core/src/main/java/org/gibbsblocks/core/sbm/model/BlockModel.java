package org.gibbsblocks.core.sbm.model;

import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;

/**
 * A stochastic block model, or one layer of it. Blocks are indexed across both sides, the source
 * side first.
 *
 * @param connections by source block, then by block of the target side
 */
public record BlockModel(
    NetworkKind kind,
    EdgeLaw law,
    SideSizes blocks,
    double[] proportions,
    Connection[][] connections) {

  /** A layer of the model with these parameters, for the blocks of this shape. */
  public static BlockModel of(
      NetworkKind kind, EdgeLaw law, SideSizes blocks, BlockParameters parameters, int layer) {
    int side = kind.sides() - 1;
    Connection[][] connections = new Connection[blocks.sources()][blocks.on(side)];
    for (int source = 0; source < connections.length; source++) {
      for (int target = 0; target < blocks.on(side); target++) {
        connections[source][target] =
            parameters.between(layer, source, blocks.first(side) + target);
      }
    }
    double[] proportions = new double[blocks.total()];
    for (int block = 0; block < proportions.length; block++) {
      proportions[block] = parameters.proportion(block);
    }
    return new BlockModel(kind, law, blocks, proportions, connections);
  }

  /** The index of the first block that edges can reach. */
  public int firstTarget() {
    return blocks.first(kind.sides() - 1);
  }

  public double proportion(int block) {
    return proportions[block];
  }

  /** In a bipartite model, the two blocks may come in either order. */
  public Connection between(int source, int target) {
    return source < blocks.sources()
        ? connections[source][target - firstTarget()]
        : connections[target][source - firstTarget()];
  }
}
