package org.gibbsblocks.core.sbm.predict;

import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.core.sbm.model.PairEffects;
import org.gibbsblocks.core.sbm.model.PairPrediction;

/**
 * What a block model with covariates predicts. Nothing bounds a pair's covariates, so a search for
 * the top pairs visits them all. A pair whose covariates are unknown has no score.
 */
public final class CovariateLinks extends LinkModel {
  private final PairEffects effects;
  private final double[][] none;

  public CovariateLinks(BlockModel model, Memberships nodes, PairEffects effects) {
    super(model, nodes);
    this.effects = effects;
    none = cells(cell -> 0);
  }

  @Override
  public PairPrediction predict(int source, int target) {
    return PairPrediction.of(
        model, nodes, source, target, source == target ? 0 : effects.of(source, target));
  }

  @Override
  double[][] affinities() {
    return none;
  }

  @Override
  double bound(int node, double propensity, double bonus, double affinity) {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  double score(NearPairs around, int partner, double affinity) {
    PairPrediction prediction =
        isSourceSide(partner) ? predict(partner, around.node()) : predict(around.node(), partner);
    return model.law().hasZeros() && !Double.isNaN(prediction.expectedWeight())
        ? prediction.edgeProbability()
        : prediction.expectedWeight();
  }

  @Override
  boolean readsNeighbours() {
    return false;
  }
}
