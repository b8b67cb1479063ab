package org.gibbsblocks.core.sbm.model;

import org.gibbsblocks.core.sbm.law.Connection;

/** What a model expects of a pair, averaged over the blocks of its two nodes. */
public record PairPrediction(double edgeProbability, double expectedWeight) {
  /** In a bipartite model the source is on side 0. No model joins a node to itself. */
  public static PairPrediction of(BlockModel model, Memberships nodes, int source, int target) {
    if (source == target) {
      return new PairPrediction(0, 0);
    }
    double exposure = nodes.out()[source] * nodes.in()[target];
    double probability = 0;
    double weight = 0;
    for (int a = nodes.starts()[source]; a < nodes.starts()[source + 1]; a++) {
      for (int b = nodes.starts()[target]; b < nodes.starts()[target + 1]; b++) {
        Connection connection = model.between(nodes.blocks()[a], nodes.blocks()[b]);
        double share = nodes.shares()[a] * nodes.shares()[b];
        probability -= share * Math.expm1(-exposure * model.law().hazard(connection));
        weight += share * model.law().mean(connection, exposure);
      }
    }
    return new PairPrediction(probability, weight);
  }
}
