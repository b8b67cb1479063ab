package org.gibbsblocks.core.sbm.law;

import java.util.List;

/**
 * An {@link EdgeLaw} on one network's weights. All that it sees of two blocks is three totals:
 * their observed {@code pairs}, their {@code edges}, and the {@code sum} of the edges' statistics.
 */
public interface EdgeLikelihood {
  /** The sufficient statistic of an edge. */
  default double statistic(double weight) {
    return weight;
  }

  /** Whether the law reads {@code edges}. They are not counted otherwise. */
  default boolean countsEdges() {
    return false;
  }

  /** The squares that two blocks' mean explains, for a law with a shared variance. */
  default double explained(double pairs, double edges, double sum) {
    return 0;
  }

  /** The M-step for the shared variance, from what all pairs of blocks explain; else NaN. */
  default double variance(double explained) {
    return Double.NaN;
  }

  /** The part of the network's log-likelihood that does not depend on the blocks. */
  default double constant(double variance) {
    return 0;
  }

  /** The M-step for two blocks with at least some observed pairs. */
  Connection estimate(double pairs, double edges, double sum, double variance);

  /** Finite, even for a probability of 0 or 1. */
  NaturalParameters natural(Connection connection);

  /** The same likelihood as a product of families whose parameters can be integrated out. */
  List<CellFactor> factors(double variance);

  /** The log-likelihood at the estimate. The search spends its time here, so laws shorten it. */
  default double peak(double pairs, double edges, double sum, double variance) {
    return pairs > 0
        ? natural(estimate(pairs, edges, sum, variance)).logLikelihood(pairs, edges, sum)
        : 0;
  }
}
