package org.gibbsblocks.core.sbm;

import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;
import org.gibbsblocks.core.sbm.internal.vem.Vem;

/** How well one run of VEM fits. */
public record FitScore(
    SideSizes blocks, double elbo, double icl, int iterations, boolean converged) {
  public static FitScore of(Network network, Vem vem, Run run) {
    SideSizes blocks = vem.blocks();
    double complete = TotalsCounter.of(network, blocks.sides(), vem.labels(), run).logLikelihood();
    return new FitScore(
        blocks, vem.elbo(), complete - network.penalty(blocks), vem.iterations(), vem.converged());
  }
}
