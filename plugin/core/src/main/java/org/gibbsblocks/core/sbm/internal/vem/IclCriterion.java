package org.gibbsblocks.core.sbm.internal.vem;

import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.EdgeLikelihood;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/** The asymptotic ICL: the log-likelihood at the estimates, less a penalty for their number. */
public record IclCriterion(double value, double variance) implements Criterion {
  private static final double SMOOTHING = 0.3;

  public static IclCriterion of(BlockTotals totals) {
    return new IclCriterion(
        totals.logLikelihood() - totals.network.penalty(totals.shape()), totals.variance());
  }

  @Override
  public Criterion at(BlockTotals totals) {
    return of(totals);
  }

  /** The variance stays at its present estimate: a gain is then a lower bound of the true one. */
  @Override
  public CellRise rises(BlockTotals totals) {
    EdgeLikelihood likelihood = totals.network.likelihood();
    double present = totals.variance();
    return (cell, inside, morePairs, moreEdges, moreSum) ->
        likelihood.peak(
                totals.pairs[cell] + morePairs,
                totals.edges[cell] + moreEdges,
                totals.sums[cell] + moreSum,
                present)
            - totals.peak(cell, present);
  }

  @Override
  public double sizeRise(double size) {
    return BlockTotals.xLogX(size + 1) - BlockTotals.xLogX(size);
  }

  @Override
  public double mergeGain(BlockTotals totals, SideSizes shape, int a, int b) {
    Network network = totals.network;
    double saved = network.penalty(shape) - network.penalty(shape.plus(totals.side(a), -1));
    return totals.mergeChange(a, b, variance) + saved;
  }

  @Override
  public double splitGain(BlockTotals totals, int block, int added) {
    return of(totals).value - value;
  }

  @Override
  public BlockParameters smoothed(BlockTotals totals) {
    return totals.estimates(SMOOTHING);
  }

  @Override
  public boolean isSearchedInFull() {
    return true;
  }
}
