package org.gibbsblocks.core.sbm.internal.hierarchy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.Largest;
import org.gibbsblocks.core.numerics.RowSum;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.hierarchy.BlockGraph.Factor;

/**
 * One round of merges between groups. The cosines of their rows shortlist the pairs, in G³
 * products; the gain in the evidence of the tempered cells decides.
 */
final class GroupMerges {
  private static final int PARTNERS = 5;

  /** A round merges this share of the groups while that gains, and the smaller one at a loss. */
  private static final double GAINFUL_SHARE = 0.3;

  private static final double LOSING_SHARE = 0.1;

  private record Pair(int one, int other, double gain) {}

  private final BlockGraph groups;
  private final int[] sizes;

  private GroupMerges(BlockGraph groups, int[] sizes) {
    this.groups = groups;
    this.sizes = sizes;
  }

  /** Merges at least one pair; some side must have two groups. */
  static BlockGroups round(BlockGraph blocks, BlockGroups start, Run run) {
    List<Pair> pairs = new GroupMerges(blocks.regrouped(start), start.sizes()).pairs(run);
    boolean gainful = pairs.get(0).gain > 0;
    int[] owners = IntStream.range(0, start.count()).toArray();
    BitSet taken = new BitSet();
    int left = Math.max(1, (int) (start.count() * (gainful ? GAINFUL_SHARE : LOSING_SHARE)));
    // The best partners of a group may all be taken; it then waits for the next round.
    double least = gainful ? pairs.get(0).gain / start.count() : Double.NEGATIVE_INFINITY;
    for (Pair pair : pairs) {
      if (left > 0 && pair.gain >= least && !taken.get(pair.one) && !taken.get(pair.other)) {
        owners[pair.other] = pair.one;
        taken.set(pair.one);
        taken.set(pair.other);
        left--;
      }
    }
    return BlockGroups.of(
        blocks.shape(), Arrays.stream(start.labels()).map(group -> owners[group]).toArray());
  }

  private List<Pair> pairs(Run run) {
    double[][] likeness = likeness(run);
    List<Pair> pairs = new ArrayList<>();
    for (int one = 0; one < sizes.length; one++) {
      run.checkCancelled();
      int own = one;
      int side = groups.shape().sideOf(one);
      for (int other :
          Largest.indices(
              likeness[one], PARTNERS, l -> l != own && groups.shape().sideOf(l) == side)) {
        pairs.add(new Pair(one, other, gain(one, other)));
      }
    }
    pairs.sort(Comparator.comparingDouble(pair -> -pair.gain));
    return pairs;
  }

  /** The cosines, summed over the factors and directions. */
  private double[][] likeness(Run run) {
    int count = sizes.length;
    double[][] likeness = new double[count][count];
    for (Factor factor : groups.factors()) {
      for (int d = 0; d < groups.directions(); d++) {
        double[][] columns = new double[count][count];
        double[][] rows = new double[count][];
        for (int own = 0; own < count; own++) {
          double[] row = residuals(factor, d, own);
          rows[own] = row;
          double length = Math.sqrt(ArrayAlgebra.dot(row, row));
          for (int l = 0; l < count && length > 0; l++) {
            row[l] /= length;
            columns[l][own] = row[l];
          }
        }
        ArrayAlgebra.add(likeness, RowSum.product(rows, columns, run));
      }
    }
    return likeness;
  }

  private double[] residuals(Factor factor, int direction, int own) {
    double[] row = new double[sizes.length];
    double largest = 0;
    for (int l = 0; l < row.length; l++) {
      row[l] = factor.residual(groups.cell(direction, own, l));
      largest = row[l] > largest ? row[l] : largest;
    }
    // A lone block has no cell of its own. It is then like the blocks that it is closest to.
    row[own] = sizes[own] == 1 && groups.shape().targets() == 0 ? largest : row[own];
    return row;
  }

  private double gain(int a, int b) {
    double gain = 0;
    for (int added = 1; added <= sizes[b]; added++) {
      gain += Math.log((sizes[a] + added) / (double) added);
    }
    for (Factor factor : groups.factors()) {
      for (int d = 0; d < groups.directions(); d++) {
        for (int l = 0; l < sizes.length; l++) {
          gain +=
              l == a || l == b ? 0 : pooling(factor, groups.cell(d, a, l), groups.cell(d, b, l));
        }
      }
      int[] inside = {
        groups.cell(0, a, a), groups.cell(0, b, b), groups.cell(0, a, b), groups.cell(0, b, a)
      };
      double trials = 0;
      double total = 0;
      for (int i = 0; i < 2 + groups.directions(); i++) {
        double moreTrials = factor.trials()[inside[i]];
        double more = factor.totals()[inside[i]];
        gain += factor.rise(trials, total, moreTrials, more) - factor.rise(0, 0, moreTrials, more);
        trials += moreTrials;
        total += more;
      }
    }
    return gain;
  }

  private static double pooling(Factor factor, int one, int other) {
    // The gain is symmetric, and quickest where an empty cell is added.
    int added = factor.totals()[other] == 0 ? other : one;
    int kept = one + other - added;
    double trials = factor.trials()[added];
    double total = factor.totals()[added];
    return factor.rise(factor.trials()[kept], factor.totals()[kept], trials, total)
        - factor.rise(0, 0, trials, total);
  }
}
