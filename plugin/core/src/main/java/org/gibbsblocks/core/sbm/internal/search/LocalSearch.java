package org.gibbsblocks.core.sbm.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.spectral.EdgeSignal;

/**
 * The steps by which one search raises its criterion. Each ends within the bounds, at a local
 * optimum.
 */
final class LocalSearch {
  private static final int MOST_GROWTH_ROUNDS = 12;

  /** A large search stops growing when a round gains less than this for each node. */
  private static final double SETTLED = 0.01;

  /** Merges of less than this share of the blocks are not worth a large sweep. */
  private static final double FEW_MERGES = 0.025;

  private static final double NEARLY = 0.95;

  private final BlockBounds bounds;
  private final EdgeSignal signal;
  private final UniformRandomProvider random;
  private final Run run;

  LocalSearch(BlockBounds bounds, EdgeSignal signal, UniformRandomProvider random, Run run) {
    this.bounds = bounds;
    this.signal = signal;
    this.random = random;
    this.run = run;
  }

  /** Brings any partition within the bounds, and merges and moves nodes while that gains. */
  Partition settle(Partition start) {
    Partition current = start;
    while (bounds.isUnder(current.shape())) {
      current = splitTowards(current, bounds.least());
    }
    for (boolean refined = false; ; refined = true) {
      BlockMerges merges = new BlockMerges(current, bounds, run);
      // Nodes move between the stages, so that early merges do not fix their mistakes.
      int merged = merges.mergeWhileBetter(1 + current.blocks() / 3);
      if (merged > 0 && merged < FEW_MERGES * current.blocks() && SearchEffort.isLarge(current)) {
        return merges.partition();
      } else if (merged > 0) {
        current = NodeMoves.refine(merges.partition(), run);
      } else if (!refined) {
        current = NodeMoves.refine(current, run);
      } else if (SearchEffort.isLarge(current)) {
        return current;
      } else {
        Partition fewer = merges.mergeBest() ? NodeMoves.refine(merges.partition(), run) : current;
        if (!fewer.beats(current)) {
          return current;
        }
        current = fewer;
      }
    }
  }

  /**
   * From coarse to fine: takes every split that gains at once, so the blocks can double a round. It
   * stops early where twice the last gain would not reach the {@code goal}, and near the most
   * blocks that a fit can have.
   */
  Partition grow(Partition start, double goal) {
    Partition current = start;
    for (int round = 0; round < MOST_GROWTH_ROUNDS; round++) {
      BlockSplits splits = new BlockSplits(current, signal, run);
      List<BlockSplits.Split> gainful =
          splits.best(random).stream().filter(s -> s.gain() > 0).toList();
      Partition next =
          gainful.isEmpty() ? current : settle(NodeMoves.refine(splits.apply(gainful), run));
      if (!next.beats(current)) {
        break;
      }
      double gain = next.score() - current.score();
      int most = SideSizes.MOST_BLOCKS * current.network().kind().sides();
      boolean full = current.blocks() + gainful.size() > most && next.blocks() > NEARLY * most;
      current = next;
      if (full
          || current.score() + 2 * gain < goal
          || (SearchEffort.isLarge(current) && gain < SETTLED * current.network().size())) {
        break;
      }
    }
    return current;
  }

  /**
   * Leaves a local optimum by splits that need not gain, until so many tries in a row have failed.
   */
  Partition shake(Partition start, int patience, int mostTries) {
    Partition best = start;
    for (int failures = 0, tries = 0; failures < patience && tries < mostTries; tries++) {
      Partition from = best;
      if (random.nextInt(3) == 0) {
        from = dissolve(from);
      }
      BlockSplits splits = new BlockSplits(from, signal, run);
      double share = Math.pow(from.blocks(), -random.nextDouble());
      Partition next = settle(NodeMoves.refine(splits.apply(splits.atRandom(share, random)), run));
      failures = next.beats(best) ? 0 : failures + 1;
      best = next.beats(best) ? next : best;
    }
    return best;
  }

  /** Settles from the blocks on which two partitions agree, to join what each has got right. */
  Partition cross(Partition one, Partition other) {
    Map<Integer, Integer> names = new HashMap<>();
    int[] labels = new int[one.labels().length];
    for (int node = 0; node < labels.length; node++) {
      int both = one.labels()[node] * other.blocks() + other.labels()[node];
      labels[node] = names.computeIfAbsent(both, key -> names.size());
    }
    // Only the largest overlaps become blocks; the rest keep the first partition's.
    int[] sizes = new int[names.size()];
    Arrays.stream(labels).forEach(label -> sizes[label]++);
    int[] sorted = Arrays.stream(sizes).sorted().toArray();
    int small = sorted[Math.max(0, sorted.length - 2 * one.blocks())];
    Arrays.setAll(
        labels,
        node -> sizes[labels[node]] > small ? one.blocks() + labels[node] : one.labels()[node]);
    return settle(one.relabelled(labels, one.blocks() + sizes.length, run));
  }

  /** Takes the best splits, of each block at most one, that a side needs to reach a number. */
  Partition splitTowards(Partition start, SideSizes wanted) {
    BlockSplits splits = new BlockSplits(start, signal, run);
    List<BlockSplits.Split> taken = new ArrayList<>();
    SideSizes shape = start.shape();
    for (BlockSplits.Split split : splits.best(random)) {
      int side = start.shape().sideOf(split.block());
      if (shape.on(side) < wanted.on(side)) {
        taken.add(split);
        shape = shape.plus(side, 1);
      }
    }
    return NodeMoves.refine(splits.apply(taken), run);
  }

  /** Hands the nodes of one block to the other blocks of its side. */
  private Partition dissolve(Partition start) {
    int block = random.nextInt(start.blocks());
    int side = start.shape().sideOf(block);
    int others = start.shape().on(side) - 1;
    if (others == 0) {
      return start;
    }
    int[] labels = start.labels().clone();
    for (int node = 0; node < labels.length; node++) {
      if (labels[node] == block) {
        int other = start.shape().first(side) + random.nextInt(others);
        labels[node] = other < block ? other : other + 1;
      }
    }
    return NodeMoves.refine(start.relabelled(labels, start.blocks(), run), run);
  }
}
