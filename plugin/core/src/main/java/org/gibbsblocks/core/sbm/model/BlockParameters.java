package org.gibbsblocks.core.sbm.model;

import java.util.List;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.law.Connection;

/** θ = (π, γ). */
public interface BlockParameters {
  /** The block's share of its side. */
  double proportion(int block);

  Connection between(int layer, int source, int target);

  /** The connection of a node's block and its partner's, in one of a network's directions. */
  default Connection along(Network network, int direction, int own, int partner) {
    int layer = network.layerOf(direction);
    return network.isForward(direction)
        ? between(layer, own, partner)
        : between(layer, partner, own);
  }

  /** The parameters of a model for each layer. */
  static BlockParameters of(List<BlockModel> layers) {
    return new BlockParameters() {
      @Override
      public double proportion(int block) {
        return layers.get(0).proportion(block);
      }

      @Override
      public Connection between(int layer, int source, int target) {
        return layers.get(layer).between(source, target);
      }
    };
  }
}
