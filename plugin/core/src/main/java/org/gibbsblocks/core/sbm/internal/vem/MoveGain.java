package org.gibbsblocks.core.sbm.internal.vem;

import org.gibbsblocks.core.sbm.NetworkKind;

/**
 * Takes one node at a time out of a partition's totals, and tells exactly how much the criterion
 * gains from each block that it could join.
 */
public final class MoveGain {
  private final BlockTotals totals;
  private final NodeTotals profile;
  private final Criterion criterion;
  private final Criterion.CellRise rise;
  private final double[][] pairs;

  public MoveGain(BlockTotals totals, NodeTotals profile, Criterion criterion) {
    this.totals = totals;
    this.profile = profile;
    this.criterion = criterion;
    rise = criterion.rises(totals);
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
    double gain = criterion.sizeRise(totals.sizes[block]);
    boolean directed = totals.network.kind() == NetworkKind.DIRECTED;
    for (int d = 0; d < pairs.length; d++) {
      for (int l = 0; l < totals.blocks(); l++) {
        if (pairs[d][l] > 0 && !(directed && l == block)) {
          gain +=
              rise.of(
                  totals.cell(d, block, l),
                  l == block,
                  pairs[d][l],
                  profile.edges[d][l],
                  profile.sums[d][l]);
        }
      }
    }
    for (int d = 0; directed && d < pairs.length; d += 2) {
      // Both directions fall into the block's own cell.
      gain +=
          rise.of(
              totals.cell(d, block, block),
              true,
              pairs[d][block] + pairs[d + 1][block],
              profile.edges[d][block] + profile.edges[d + 1][block],
              profile.sums[d][block] + profile.sums[d + 1][block]);
    }
    return gain;
  }

  public void join(int block) {
    add(block, 1);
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
