package org.gibbsblocks.core.sbm.internal.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.jspecify.annotations.Nullable;

/**
 * Merges blocks, the best pair first, from their totals alone. A pair is scored anew only when it
 * comes to the top, so a whole path down costs Q³.
 */
final class BlockMerges {
  private record Candidate(int kept, int absorbed, double gain, int merges) {}

  private final Partition start;
  private final Network network;
  private final BlockBounds bounds;
  private final Run run;

  private final int[] owners;
  private final PriorityQueue<Candidate> queue =
      new PriorityQueue<>(Comparator.comparingDouble(candidate -> -candidate.gain()));
  private final @Nullable SimilarBlocks similar;
  private BlockTotals totals;
  private SideSizes shape;
  private int merges;

  BlockMerges(Partition start, BlockBounds bounds, Run run) {
    this.start = start;
    this.bounds = bounds;
    this.run = run;
    network = start.network();
    totals = start.totals();
    shape = start.shape();

    owners = IntStream.range(0, start.blocks()).toArray();
    similar =
        start.criterion().isSearchedInFull() || !SimilarBlocks.pays(start.blocks())
            ? null
            : new SimilarBlocks(start, run);
    for (int block = 0; block < owners.length; block++) {
      offerPairs(block, block);
    }
  }

  /** Merges, at most so often, while that raises the criterion or there are too many blocks. */
  int mergeWhileBetter(int most) {
    while (merges < most && hasNext() && (queue.element().gain() > 0 || bounds.isOver(shape))) {
      merge(queue.remove());
    }
    return merges;
  }

  /** Takes the best merge, even at a loss; false where the bounds allow none. */
  boolean mergeBest() {
    if (!hasNext()) {
      return false;
    }
    merge(queue.remove());
    return true;
  }

  Partition partition() {
    int[] kept = IntStream.range(0, owners.length).filter(q -> owners[q] == q).toArray();
    int[] renamed = Arrays.stream(owners).map(q -> Arrays.binarySearch(kept, q)).toArray();
    int[] labels = new int[network.size()];
    Arrays.setAll(labels, node -> renamed[start.labels()[node]]);
    return start.changedTo(labels, totals.regrouped(renamed, shape.sides()));
  }

  /** Brings the best pair that is allowed to the top of the queue. */
  private boolean hasNext() {
    while (!queue.isEmpty()) {
      Candidate top = queue.element();
      boolean alive = owners[top.kept()] == top.kept() && owners[top.absorbed()] == top.absorbed();
      int side = totals.side(top.kept());
      if (alive && top.merges() == merges && canShrink(side)) {
        return true;
      }
      queue.remove();
      if (alive && canShrink(side)) {
        offer(top.kept(), top.absorbed());
      }
    }
    return false;
  }

  private boolean canShrink(int side) {
    return shape.on(side) > bounds.least().on(side);
  }

  private void merge(Candidate pair) {
    Arrays.setAll(owners, q -> owners[q] == pair.absorbed() ? pair.kept() : owners[q]);
    totals = merges == 0 ? start.copyOfTotals() : totals;
    totals.merge(pair.kept(), pair.absorbed());
    shape = shape.plus(totals.side(pair.kept()), -1);
    merges++;
    offerPairs(pair.kept(), owners.length);
  }

  private void offerPairs(int block, int bound) {
    int side = totals.side(block);
    if (similar != null && canShrink(side)) {
      for (int other : similar.nearest(block, l -> owners[l] == l)) {
        offer(block, other);
      }
      return;
    }
    for (int other = 0; other < bound && canShrink(side); other++) {
      if (other != block && owners[other] == other && totals.side(other) == side) {
        offer(block, other);
      }
    }
  }

  private void offer(int one, int other) {
    run.checkCancelled();
    queue.add(
        new Candidate(one, other, start.criterion().mergeGain(totals, shape, one, other), merges));
  }
}
