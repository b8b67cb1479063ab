package org.gibbsblocks.core.sbm.model;

import java.util.function.UnaryOperator;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.LinkFunction;

/** What a model expects of a pair, averaged over the blocks of its two nodes. */
public record PairPrediction(double edgeProbability, double expectedWeight) {
  /** In a bipartite model the source is on side 0. No model joins a node to itself. */
  public static PairPrediction of(BlockModel model, Memberships nodes, int source, int target) {
    return of(
        model,
        nodes,
        source,
        target,
        nodes.out()[source] * nodes.in()[target],
        UnaryOperator.identity());
  }

  /** The same in a model with covariates, which add {@code effect} on the scale of its link. */
  public static PairPrediction of(
      BlockModel model, Memberships nodes, int source, int target, double effect) {
    double shift = effect + Math.log(nodes.out()[source] * nodes.in()[target]);
    LinkFunction link = LinkFunction.of(model.law());
    return of(model, nodes, source, target, 1, connection -> link.shifted(connection, shift));
  }

  private static PairPrediction of(
      BlockModel model,
      Memberships nodes,
      int source,
      int target,
      double exposure,
      UnaryOperator<Connection> own) {
    if (source == target) {
      return new PairPrediction(0, 0);
    }
    double probability = 0;
    double weight = 0;
    for (int a = nodes.starts()[source]; a < nodes.starts()[source + 1]; a++) {
      for (int b = nodes.starts()[target]; b < nodes.starts()[target + 1]; b++) {
        Connection connection = own.apply(model.between(nodes.blocks()[a], nodes.blocks()[b]));
        double share = nodes.shares()[a] * nodes.shares()[b];
        probability -= share * Math.expm1(-exposure * model.law().hazard(connection));
        weight += share * model.law().mean(connection, exposure);
      }
    }
    return new PairPrediction(probability, weight);
  }
}
