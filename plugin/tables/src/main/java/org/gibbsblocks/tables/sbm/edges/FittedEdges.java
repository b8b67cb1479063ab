package org.gibbsblocks.tables.sbm.edges;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.sbm.model.PairEffects;

/**
 * A network on the nodes of a fit, in the fit's layers.
 *
 * @param effects by layer, what the fit's covariates add to its pairs; none without covariates
 */
public record FittedEdges(MergedEdges network, List<PairEffects> effects) {
  public Optional<PairEffects> effects(int layer) {
    return effects.isEmpty() ? Optional.empty() : Optional.of(effects.get(layer));
  }
}
