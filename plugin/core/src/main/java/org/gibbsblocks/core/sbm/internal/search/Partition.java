package org.gibbsblocks.core.sbm.internal.search;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.Criterion;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;

/**
 * One block for each node, with its criterion. No block is empty, and those of side 0 come first.
 */
public record Partition(
    Network network, SideSizes shape, int[] labels, BlockTotals totals, Criterion criterion) {
  /** Gains under this share of the criterion are rounding. */
  private static final double ROUNDING = 1e-11;

  /** From any labels under {@code bound}; one label may serve on both sides. */
  public static Partition of(
      Network network,
      int[] anyLabels,
      int bound,
      Function<BlockTotals, Criterion> criterion,
      Run run) {
    int[] labels = new int[anyLabels.length];
    int[] counts = new int[2];
    for (int side = 0; side < 2; side++) {
      int[] names = new int[bound];
      Arrays.fill(names, -1);
      int first = network.nodes().first(side);
      for (int node = first; node < first + network.nodes().on(side); node++) {
        if (names[anyLabels[node]] < 0) {
          names[anyLabels[node]] = counts[0] + counts[1];
          counts[side]++;
        }
        labels[node] = names[anyLabels[node]];
      }
    }
    SideSizes shape = new SideSizes(counts[0], counts[1]);
    BlockTotals totals = TotalsCounter.of(network, shape.sides(), labels, run);
    return new Partition(network, shape, labels, totals, criterion.apply(totals));
  }

  /** Another partition of the network, under the same criterion. */
  public Partition relabelled(int[] anyLabels, int bound, Run run) {
    return of(network, anyLabels, bound, criterion::at, run);
  }

  /** The same, where the totals are known already. */
  Partition changedTo(int[] newLabels, BlockTotals newTotals) {
    return new Partition(network, newTotals.shape(), newLabels, newTotals, criterion.at(newTotals));
  }

  public double score() {
    return criterion.value();
  }

  public int blocks() {
    return shape.total();
  }

  public boolean beats(Partition other) {
    return score() > other.score() + ROUNDING * Math.abs(other.score());
  }

  /** The totals, for changing; with one more block, which is empty, where a side is given. */
  public BlockTotals copyOfTotals(int... newSides) {
    int[] sides = IntStream.concat(Arrays.stream(shape.sides()), Arrays.stream(newSides)).toArray();
    return totals.regrouped(IntStream.range(0, blocks()).toArray(), sides);
  }

  /** The nodes of each block. */
  int[][] members() {
    int[][] members = new int[blocks()][];
    Arrays.setAll(members, block -> new int[(int) totals.size(block)]);
    int[] filled = new int[blocks()];
    for (int node = 0; node < labels.length; node++) {
      members[labels[node]][filled[labels[node]]++] = node;
    }
    return members;
  }
}
