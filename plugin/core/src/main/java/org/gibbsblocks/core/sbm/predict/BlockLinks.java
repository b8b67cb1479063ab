package org.gibbsblocks.core.sbm.predict;

import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.Hazard;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.core.sbm.model.PairPrediction;

/**
 * What the block model alone predicts: {@link PairPrediction#of}, from tables of its connections.
 * The score is the probability of an edge, or the expected weight where every pair has one.
 */
public final class BlockLinks extends LinkModel {
  /** A hazard that is finite, so that it can be averaged. */
  private static final double CERTAIN = 1e100;

  private final boolean corrected;
  private final boolean meanIsRate;
  private final double[][] hazards;
  private final double[][] probabilities;
  private final double[][] means;
  private final double[][] edgeMeans;

  public BlockLinks(BlockModel model, Memberships nodes) {
    super(model, nodes);
    EdgeLaw law = model.law();
    corrected = nodes.hasPropensities();
    meanIsRate = law.support() == EdgeLaw.Support.COUNTS && !law.hasPresence();
    hazards = cells(cell -> Math.min(CERTAIN, law.hazard(cell)));
    probabilities = cells(cell -> -Math.expm1(-law.hazard(cell)));
    means = cells(cell -> law.mean(cell, 1));
    edgeMeans = cells(cell -> law.hasPresence() ? cell.connectivity() : 1);
  }

  /** For a memory claim, with the tables of {@link ClosureLinks}. */
  public static double bytes(BlockModel model) {
    return 7.0 * Double.BYTES * model.blocks().total() * model.blocks().total();
  }

  @Override
  public PairPrediction predict(int source, int target) {
    if (source == target) {
      return new PairPrediction(0, 0);
    }
    int[] blocks = nodes.blocks();
    double[] shares = nodes.shares();
    int first = nodes.starts()[target];
    int end = nodes.starts()[target + 1];
    double exposure = corrected ? nodes.out()[source] * nodes.in()[target] : 1;
    double probability = 0;
    double weight = 0;
    for (int a = nodes.starts()[source]; a < nodes.starts()[source + 1]; a++) {
      double[] chances = (corrected ? hazards : probabilities)[blocks[a]];
      double[] weights = (corrected && !meanIsRate ? edgeMeans : means)[blocks[a]];
      for (int b = first; b < end; b++) {
        double share = shares[a] * shares[b];
        double chance =
            corrected ? Hazard.probability(exposure * chances[blocks[b]]) : chances[blocks[b]];
        probability += share * chance;
        weight += share * ((corrected && !meanIsRate ? chance : exposure) * weights[blocks[b]]);
      }
    }
    return new PairPrediction(probability, weight);
  }

  @Override
  double[][] affinities() {
    return !model.law().hasZeros() ? means : corrected ? hazards : probabilities;
  }

  /** The probability is concave in the rate, so that of the mean rate bounds its mean. */
  @Override
  double bound(int node, double propensity, double bonus, double affinity) {
    if (!corrected) {
      return affinity;
    }
    double own = node < nodes.nodes().sources() ? nodes.out()[node] : nodes.in()[node];
    return Hazard.probability(own * propensity * affinity);
  }

  @Override
  double score(NearPairs around, int partner, double affinity) {
    if (!corrected) {
      return affinity;
    }
    return (isSourceSide(partner)
            ? predict(partner, around.node())
            : predict(around.node(), partner))
        .edgeProbability();
  }

  @Override
  boolean readsNeighbours() {
    return false;
  }
}
