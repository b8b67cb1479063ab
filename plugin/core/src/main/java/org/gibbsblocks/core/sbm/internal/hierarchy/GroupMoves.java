package org.gibbsblocks.core.sbm.internal.hierarchy;

import java.util.Arrays;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.hierarchy.BlockGraph.Factor;

/** Moves single blocks to the group that suits their tempered cells best. A sweep costs Q·G². */
final class GroupMoves {
  private static final int MOST_SWEEPS = 5;
  private static final double LEAST_GAIN = 1e-6;

  private final BlockGraph blocks;
  private final BlockGraph groups;
  private final int[] labels;
  private final int[] sizes;

  // One block's cells, by factor, direction and the partner's group.
  private final double[][][] trials;
  private final double[][][] totals;

  private GroupMoves(BlockGraph blocks, BlockGroups start) {
    this.blocks = blocks;
    groups = blocks.regrouped(start);
    labels = start.labels().clone();
    sizes = start.sizes();
    trials = new double[blocks.factors().size()][blocks.directions()][sizes.length];
    totals = new double[blocks.factors().size()][blocks.directions()][sizes.length];
  }

  /** No move empties a group. Sweeps end when one moves hardly any block. */
  static BlockGroups refine(BlockGraph blocks, BlockGroups start, Run run) {
    GroupMoves moves = new GroupMoves(blocks, start);
    for (int sweep = 0, moved = blocks.size();
        sweep < MOST_SWEEPS && moved > blocks.size() / 20;
        sweep++) {
      moved = 0;
      for (int block = 0; block < blocks.size(); block++) {
        run.checkCancelled();
        moved += moves.move(block) ? 1 : 0;
      }
    }
    return new BlockGroups(start.shape(), moves.labels);
  }

  private boolean move(int block) {
    int own = labels[block];
    if (sizes[own] == 1) {
      return false;
    }
    read(block);
    add(own, -1);
    double best = gain(own);
    for (int group = 0; group < sizes.length; group++) {
      if (group != own && groups.shape().sideOf(group) == groups.shape().sideOf(own)) {
        double gain = gain(group);
        if (gain > best + LEAST_GAIN) {
          best = gain;
          labels[block] = group;
        }
      }
    }
    add(labels[block], 1);
    return labels[block] != own;
  }

  private void read(int block) {
    for (int f = 0; f < trials.length; f++) {
      Factor factor = blocks.factors().get(f);
      for (int d = 0; d < blocks.directions(); d++) {
        Arrays.fill(trials[f][d], 0);
        Arrays.fill(totals[f][d], 0);
        for (int other = 0; other < labels.length; other++) {
          trials[f][d][labels[other]] += factor.trials()[blocks.cell(d, block, other)];
          totals[f][d][labels[other]] += factor.totals()[blocks.cell(d, block, other)];
        }
      }
    }
  }

  /** The two directions inside the group are weighed as if they were cells of their own. */
  private double gain(int group) {
    double gain = Math.log(sizes[group] + 1.0);
    for (int f = 0; f < trials.length; f++) {
      Factor factor = groups.factors().get(f);
      for (int d = 0; d < groups.directions(); d++) {
        for (int l = 0; l < sizes.length; l++) {
          int cell = groups.cell(d, group, l);
          gain +=
              factor.rise(
                  factor.trials()[cell], factor.totals()[cell], trials[f][d][l], totals[f][d][l]);
        }
      }
    }
    return gain;
  }

  private void add(int group, int sign) {
    sizes[group] += sign;
    for (int f = 0; f < trials.length; f++) {
      Factor factor = groups.factors().get(f);
      for (int d = 0; d < groups.directions(); d++) {
        for (int l = 0; l < sizes.length; l++) {
          factor.trials()[groups.cell(d, group, l)] += sign * trials[f][d][l];
          factor.totals()[groups.cell(d, group, l)] += sign * totals[f][d][l];
        }
      }
    }
  }
}
