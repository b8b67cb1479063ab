package org.gibbsblocks.core.sbm;

import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.vem.IclCriterion;
import org.gibbsblocks.core.sbm.internal.vem.MembershipFit;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;

/**
 * How well one model with some number of blocks fits. A figure that was not computed is NaN.
 *
 * @param logEvidence with the parameters integrated out; with the memberships summed out too where
 *     there is a {@code bethe}
 * @param bethe the Bethe log-likelihood, where the memberships are from belief propagation
 */
public record FitScore(
    EdgeModel model,
    SideSizes blocks,
    double elbo,
    double icl,
    double logEvidence,
    double bethe,
    int iterations,
    boolean converged) {
  public static FitScore of(MembershipFit fit, Run run) {
    Network network = fit.totals().network();
    SideSizes blocks = fit.totals().shape();
    double icl =
        IclCriterion.of(TotalsCounter.of(network, blocks.sides(), fit.labels(), run)).value();
    double[] trace = fit.trace();
    int last = trace.length - 1;
    double bethe = fit.betheTrace().length > 0 ? fit.betheTrace()[last] : Double.NaN;
    return new FitScore(
        network.model(), blocks, trace[last], icl, Double.NaN, bethe, last, fit.converged());
  }

  public FitScore withEvidence(double value) {
    return new FitScore(model, blocks, elbo, icl, value, bethe, iterations, converged);
  }
}
