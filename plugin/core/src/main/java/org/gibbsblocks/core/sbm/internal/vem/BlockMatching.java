package org.gibbsblocks.core.sbm.internal.vem;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * Names the blocks of some totals after those of a model, so that the model explains them best. A
 * pass of swaps costs Q³.
 */
public final class BlockMatching {
  private static final double LEAST_PROPORTION = 1e-100;
  private static final int MOST_PASSES = 10;
  private static final int MOST_RANDOM_STARTS = 30;

  /** For the random starts, in cubed blocks. */
  private static final double BUDGET = 1e5;

  private final BlockTotals totals;
  private final BlockParameters model;
  private final int[] names;

  /** Starts with every block under its own name. */
  public BlockMatching(BlockTotals totals, BlockParameters model) {
    this.totals = totals;
    this.model = model;
    names = new int[totals.blocks()];
    Arrays.setAll(names, block -> block);
  }

  /** Matches by size, by connectivity and at random, each time followed by swaps. */
  public int[] best(UniformRandomProvider random, Run run) {
    BlockParameters estimates = totals.estimates();
    int[] best = names.clone();
    double highest = Double.NEGATIVE_INFINITY;
    int starts = 2 + (int) Math.min(MOST_RANDOM_STARTS, BUDGET / Math.pow(names.length, 3));
    for (int start = 0; start < starts; start++) {
      if (start == 0) {
        match(estimates::proportion, model::proportion);
      } else if (start == 1) {
        match(block -> strength(estimates, block), block -> strength(model, block));
      } else {
        double[] keys = random.doubles(names.length).toArray();
        match(block -> block, block -> keys[block]);
      }
      swapWhileBetter(run);
      if (logLikelihood() > highest) {
        highest = logLikelihood();
        best = names.clone();
      }
    }
    return best;
  }

  private double strength(BlockParameters parameters, int block) {
    return IntStream.range(0, names.length)
        .filter(other -> totals.arePaired(block, other))
        .mapToDouble(other -> totals.network.law().mean(parameters.between(0, block, other)))
        .sum();
  }

  private void match(IntToDoubleFunction ownKey, IntToDoubleFunction modelKey) {
    for (int side = 0; side < totals.network.kind().sides(); side++) {
      int[] own = sorted(side, ownKey);
      int[] theirs = sorted(side, modelKey);
      for (int rank = 0; rank < own.length; rank++) {
        names[own[rank]] = theirs[rank];
      }
    }
  }

  private void swapWhileBetter(Run run) {
    boolean changed = true;
    for (int pass = 0; pass < MOST_PASSES && changed; pass++) {
      changed = false;
      for (int a = 0; a < names.length; a++) {
        run.checkCancelled();
        for (int b = 0; b < a; b++) {
          changed |= totals.side(a) == totals.side(b) && swapIfBetter(a, b);
        }
      }
    }
  }

  /** The expected complete log-likelihood under the model, up to a constant. */
  public double logLikelihood() {
    double sum = 0;
    for (int block = 0; block < names.length; block++) {
      sum += own(block);
      for (int other = 0; other < block; other++) {
        sum += shared(block, other);
      }
    }
    return sum;
  }

  private int[] sorted(int side, IntToDoubleFunction key) {
    double[] keys = IntStream.range(0, names.length).mapToDouble(key).toArray();
    return Arrays.stream(totals.blocksOn(side))
        .boxed()
        .sorted(Comparator.comparingDouble(block -> keys[block]))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private boolean swapIfBetter(int a, int b) {
    double before = involving(a, b);
    swap(a, b);
    if (involving(a, b) > before) {
      return true;
    }
    swap(a, b);
    return false;
  }

  private void swap(int a, int b) {
    int name = names[a];
    names[a] = names[b];
    names[b] = name;
  }

  private double involving(int a, int b) {
    double sum = own(a) + own(b) + shared(a, b);
    for (int other = 0; other < names.length; other++) {
      sum += other == a || other == b ? 0 : shared(a, other) + shared(b, other);
    }
    return sum;
  }

  private double own(int block) {
    double proportion = Math.max(LEAST_PROPORTION, model.proportion(names[block]));
    return totals.size(block) * Math.log(proportion) + cell(block, block);
  }

  private double shared(int a, int b) {
    return cell(a, b) + (totals.network.kind() == NetworkKind.DIRECTED ? cell(b, a) : 0);
  }

  private double cell(int source, int target) {
    double sum = 0;
    for (int layer = 0;
        layer < totals.network.layers() && totals.arePaired(source, target);
        layer++) {
      sum +=
          totals.logLikelihood(
              layer, source, target, model.between(layer, names[source], names[target]));
    }
    return sum;
  }
}
