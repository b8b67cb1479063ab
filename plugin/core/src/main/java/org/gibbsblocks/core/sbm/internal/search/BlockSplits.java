package org.gibbsblocks.core.sbm.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;
import org.gibbsblocks.core.sbm.internal.spectral.EdgeSignal;
import org.gibbsblocks.core.sbm.internal.spectral.SpectralBisection;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;

/** Proposes to split blocks of a partition, each on a thread of its own. */
final class BlockSplits {
  /** The nodes that would leave a block for a new one, and what the criterion would gain. */
  record Split(int block, int[] part, double gain) {}

  private record Draft(int[] labels, BlockTotals totals) {}

  private static final int SWEEPS = 4;
  private static final double BYTES_PER_ENTRY = 12;
  private static final double BYTES_PER_NODE = 32;
  private static final double BYTES_PER_CELL = 24;

  private final Partition partition;
  private final Network network;
  private final EdgeSignal signal;
  private final int[][] members;
  private final Run run;

  /** By side, copies of the partition with room for one more block, which attempts reuse. */
  private final List<Queue<Draft>> drafts =
      List.of(new ConcurrentLinkedQueue<>(), new ConcurrentLinkedQueue<>());

  BlockSplits(Partition partition, EdgeSignal signal, Run run) {
    this.partition = partition;
    this.signal = signal;
    this.run = run;
    network = partition.network();
    members = partition.members();
  }

  /** The best split found for each block that has two nodes, the most gainful first. */
  List<Split> best(UniformRandomProvider random) {
    return withMemory(run.threads(), () -> bestOfEach(random));
  }

  /** Each split at work has its own labels and totals, and a copy of its block's rows. */
  private List<Split> withMemory(int threads, Supplier<List<Split>> work) {
    int atOnce = Math.min(threads, members.length);
    long largest =
        Arrays.stream(members)
            .mapToLong(this::entries)
            .boxed()
            .sorted(Comparator.reverseOrder())
            .limit(atOnce)
            .mapToLong(Long::longValue)
            .sum();
    double blocks = members.length + 1;
    double each =
        BYTES_PER_NODE * network.size() + BYTES_PER_CELL * network.layers() * blocks * blocks;
    return run.withClaim(
        BYTES_PER_ENTRY * largest + atOnce * network.kind().sides() * each,
        "Splitting " + members.length + " blocks",
        "Fit a part of the network, or give Java more memory.",
        work);
  }

  private long entries(int[] nodes) {
    long entries = 0;
    for (DirectedAdjacency direction : network.spectralView().directions()) {
      int[] starts = direction.edges().starts();
      entries += Arrays.stream(nodes).mapToLong(node -> starts[node + 1] - starts[node]).sum();
    }
    return entries;
  }

  private List<Split> bestOfEach(UniformRandomProvider random) {
    List<SpectralBisection.Way> ways =
        network.degreeCorrected()
            ? List.of(SpectralBisection.Way.SPECTRAL)
            : List.of(SpectralBisection.Way.SPECTRAL, SpectralBisection.Way.DEGREE);
    int[] blocks = divisible();
    long seed = random.nextLong();
    Split[] best = new Split[blocks.length];
    run.parallel(
        blocks.length,
        i -> {
          UniformRandomProvider own = RandomStreams.of(seed, i);
          Stream<Split> fromEdge =
              network.law().hasVariance()
                  ? new SpectralBisection(
                          network.spectralView(), members[blocks[i]], signal, own, run)
                      .oddestPair().stream().map(pair -> attempt(blocks[i], pair))
                  : Stream.empty();
          best[i] =
              Stream.concat(ways.stream().map(way -> attempt(blocks[i], way, own)), fromEdge)
                  .max(Comparator.comparingDouble(Split::gain))
                  .orElseThrow();
        });
    return Arrays.stream(best).sorted(Comparator.comparingDouble(Split::gain).reversed()).toList();
  }

  /** Splits about this share of the blocks, in ways drawn at random and whatever it gains. */
  List<Split> atRandom(double share, UniformRandomProvider random) {
    return withMemory(1, () -> drawn(share, random));
  }

  private List<Split> drawn(double share, UniformRandomProvider random) {
    int[] blocks = divisible();
    int sure = random.nextInt(Math.max(1, blocks.length));
    List<Split> splits = new ArrayList<>();
    for (int i = 0; i < blocks.length; i++) {
      if (i == sure || random.nextDouble() < share) {
        SpectralBisection.Way[] ways = SpectralBisection.Way.values();
        splits.add(attempt(blocks[i], ways[random.nextInt(ways.length)], random));
      }
    }
    return splits;
  }

  Partition apply(List<Split> splits) {
    int[] labels = partition.labels().clone();
    int blocks = partition.blocks();
    for (Split split : splits) {
      for (int node : split.part()) {
        labels[node] = blocks;
      }
      blocks++;
    }
    return partition.relabelled(labels, blocks, run);
  }

  private int[] divisible() {
    return IntStream.range(0, members.length).filter(q -> members[q].length > 1).toArray();
  }

  private Split attempt(int block, SpectralBisection.Way way, UniformRandomProvider random) {
    return attempt(
        block,
        new SpectralBisection(
                network.spectralView(), members[block], signal.varied(random), random, run)
            .part(way));
  }

  /** Moves these nodes to a new block, and lets the two blocks trade nodes. */
  private Split attempt(int block, int[] first) {
    int side = partition.shape().sideOf(block);
    int added = partition.blocks();
    Draft draft =
        Objects.requireNonNullElseGet(
            drafts.get(side).poll(),
            () -> new Draft(partition.labels().clone(), partition.copyOfTotals(side)));
    int[] labels = draft.labels();
    BlockTotals totals = draft.totals();
    NodeMoves moves = new NodeMoves(partition.criterion(), labels, totals, run);
    moves.transfer(first, added);
    moves.exchange(members[block], block, added, SWEEPS);

    int[] part = Arrays.stream(members[block]).filter(node -> labels[node] == added).toArray();
    double gain = partition.criterion().splitGain(totals, block, added);
    Arrays.stream(part).forEach(node -> labels[node] = block);
    totals.restore(block, partition.totals());
    totals.restore(added, partition.totals());
    drafts.get(side).add(draft);
    return new Split(block, part, gain);
  }
}
