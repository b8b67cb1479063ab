package org.gibbsblocks.tables.sbm.predictor;

import java.util.Optional;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.core.sbm.model.PairEffects;
import org.gibbsblocks.core.sbm.predict.BlockLinks;
import org.gibbsblocks.core.sbm.predict.ClosureLinks;
import org.gibbsblocks.core.sbm.predict.CovariateLinks;
import org.gibbsblocks.core.sbm.predict.KnownEdges;
import org.gibbsblocks.core.sbm.predict.LinkModel;

/**
 * What predicts the pairs of one layer.
 *
 * @param blocks the block model alone
 * @param links the same, or with the shared neighbours
 */
record LayerLinks(KnownEdges network, LinkModel blocks, LinkModel links) {
  /** With covariates the block model predicts alone. */
  static LayerLinks of(
      BlockModel model,
      Memberships nodes,
      Optional<PairEffects> effects,
      NodePairs edges,
      NodePairs unobserved,
      boolean neighbours,
      Run run) {
    run.claim(BlockLinks.bytes(model), "The block model", "Give Java more memory.");
    KnownEdges network =
        new KnownEdges(model.kind(), nodes.nodes().total(), edges, unobserved, run);
    if (effects.isPresent()) {
      LinkModel alone = new CovariateLinks(model, nodes, effects.get());
      return new LayerLinks(network, alone, alone);
    }
    BlockLinks blocks = new BlockLinks(model, nodes);
    boolean combined = neighbours && edges.size() > 0 && model.law().hasZeros();
    return new LayerLinks(
        network, blocks, combined ? new ClosureLinks(blocks, network, run) : blocks);
  }
}
