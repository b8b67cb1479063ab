package org.gibbsblocks.core.sbm.internal.vem;

import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * What a search raises, as it stands at one partition. What all blocks share, such as a variance or
 * a prior, is estimated at that partition and stays as it is while changes are weighed.
 */
public interface Criterion {
  /** The change in a cell's term when it gets more pairs. */
  @FunctionalInterface
  interface CellRise {
    double of(int cell, boolean inside, double morePairs, double moreEdges, double moreSum);
  }

  /** Larger is better. */
  double value();

  /** The same criterion at another partition. */
  Criterion at(BlockTotals totals);

  /** For the cells of these totals, as they change. */
  CellRise rises(BlockTotals totals);

  /** The change in the term of a block of this size when a node joins it. */
  double sizeRise(double size);

  /** What merging two blocks gains, in totals that have {@code shape} blocks with nodes. */
  double mergeGain(BlockTotals totals, SideSizes shape, int a, int b);

  /** What a split gained, in the totals after it; {@code added} is their last block. */
  double splitGain(BlockTotals totals, int block, int added);

  /** Whether a search weighs every merge and spends its whole budget. */
  boolean isSearchedInFull();

  /** Parameters with no probability of 0 or 1, which rank the blocks for a node. */
  BlockParameters smoothed(BlockTotals totals);
}
