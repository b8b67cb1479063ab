package org.gibbsblocks.core.sbm.fit;

import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.network.Network;
import org.gibbsblocks.core.sbm.network.SideSizes;
import org.gibbsblocks.core.sbm.vem.Census;
import org.gibbsblocks.core.sbm.vem.Vem;

/** How well one run of VEM fits. */
public record Score(SideSizes blocks, double elbo, double icl, int iterations, boolean converged) {
  static Score of(Network network, Vem vem, Run run) {
    SideSizes blocks = vem.blocks();
    double complete = Census.of(network, blocks.sides(), vem.labels(), run).logLikelihood();
    return new Score(
        blocks, vem.elbo(), complete - network.penalty(blocks), vem.iterations(), vem.converged());
  }
}
