package org.gibbsblocks.core.sbm.internal.vem;

import org.gibbsblocks.core.sbm.law.Emission;

/**
 * Takes one node at a time out of a partition's totals, and tells exactly how much the
 * log-likelihood, with parameters fitted anew, gains from each block that it could join.
 */
public final class MoveGain {
  private final BlockTotals totals;
  private final NodeTotals profile;
  private final Emission emission;
  private final double variance;
  private final double[][] pairs;

  /** The variance stays at its present estimate: a gain is then a lower bound of the true one. */
  public MoveGain(BlockTotals totals, NodeTotals profile) {
    this.totals = totals;
    this.profile = profile;
    emission = totals.network.emission();
    variance = totals.variance();
    pairs = new double[profile.directions.length][totals.blocks()];
  }

  /** Takes out the node that the profile has read. */
  public void leave(int block) {
    for (int d = 0; d < pairs.length; d++) {
      double own = profile.directions[d].own()[profile.node];
      for (int l = 0; l < totals.blocks(); l++) {
        pairs[d][l] =
            totals.arePaired(block, l) ? own * (totals.mass[d][l] - profile.withheld[d][l]) : 0;
      }
    }
    add(block, -1);
  }

  public double gain(int block) {
    double size = totals.sizes[block];
    double gain = BlockTotals.xLogX(size + 1) - BlockTotals.xLogX(size);
    boolean directed = pairs.length == 2;
    for (int d = 0; d < pairs.length; d++) {
      for (int l = 0; l < totals.blocks(); l++) {
        if (pairs[d][l] > 0 && !(directed && l == block)) {
          gain +=
              rise(totals.cell(d, block, l), pairs[d][l], profile.edges[d][l], profile.sums[d][l]);
        }
      }
    }
    if (directed) {
      // Both directions fall into the block's own cell.
      gain +=
          rise(
              totals.cell(0, block, block),
              pairs[0][block] + pairs[1][block],
              profile.edges[0][block] + profile.edges[1][block],
              profile.sums[0][block] + profile.sums[1][block]);
    }
    return gain;
  }

  public void join(int block) {
    add(block, 1);
  }

  private double rise(int cell, double morePairs, double moreEdges, double moreSum) {
    return emission.peak(
            totals.pairs[cell] + morePairs,
            totals.edges[cell] + moreEdges,
            totals.sums[cell] + moreSum,
            variance)
        - totals.peak(cell, variance);
  }

  private void add(int block, double sign) {
    totals.sizes[block] += sign;
    for (int d = 0; d < pairs.length; d++) {
      totals.mass[d][block] += sign * profile.directions[d].partner()[profile.node];
      for (int l = 0; l < totals.blocks(); l++) {
        totals.addToCell(
            totals.cell(d, block, l), sign, pairs[d][l], profile.edges[d][l], profile.sums[d][l]);
      }
    }
  }
}
