package org.gibbsblocks.core.sbm.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.spectral.EdgeSignal;
import org.gibbsblocks.core.sbm.internal.spectral.SpectralClustering;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.Criterion;

/**
 * Finds partitions that a criterion rates highly. Each restart begins at a spectral partition and
 * climbs by merges, splits and moves of single nodes; its result is crossed with the best so far.
 * It is the greedy ascent of Côme and Latouche (2015); a round costs edges + nodes·Q + Q³.
 */
public final class PartitionSearch {
  /** The blocks that a first start looks for when their number is not given. */
  private static final int FIRST_GUESS = 11;

  private static final int RESTARTS_AT_ONCE = 2;

  // Names of random streams; restarts use their own numbers.
  private static final long SHAKING = -1;
  private static final long CROSSING = -2;
  private static final long RESIZING = -3;
  private static final long SPECTRAL = -4;
  private static final long IMPROVING = -5;

  private final Network network;
  private final EdgeSignal signal;
  private final Function<BlockTotals, Criterion> criterion;
  private final long seed;

  public PartitionSearch(Network network, Function<BlockTotals, Criterion> criterion, long seed) {
    this.criterion = criterion;
    this.network = network;
    this.seed = seed;
    signal = EdgeSignal.of(network.spectralView());
  }

  /** The distinct local optima that were found, the best first. */
  public List<Partition> run(BlockBounds bounds, OptionalInt restarts, Run run) {
    if (bounds.most().total() == network.kind().sides()) {
      return List.of(partition(new int[network.size()], run));
    }
    SearchEffort effort = SearchEffort.of(network, restarts);
    List<Partition> found = new ArrayList<>();
    int agreeing = 0;
    for (int done = 0;
        (done == 0 || done < effort.restartsFor(found.get(0))) && agreeing < effort.agreeing(); ) {
      int first = done;
      done = Math.min(first + RESTARTS_AT_ONCE, effort.restarts());
      Run part = run.part((double) first / effort.restarts(), (double) done / effort.restarts());
      Partition[] ends = restarts(first, done - first, bounds, effort, part);
      LocalSearch climb =
          new LocalSearch(bounds, signal, RandomStreams.of(seed, CROSSING, first), run);
      for (Partition end : ends) {
        Partition best = found.isEmpty() ? end : found.get(0);
        if (agree(end, best)) {
          agreeing++;
        } else {
          Partition child = end.beats(best) ? climb.cross(end, best) : climb.cross(best, end);
          agreeing = end.beats(best) ? 1 : agreeing;
          agreeing = child.beats(best) && child.beats(end) && !agree(child, best) ? 0 : agreeing;
          keep(child, found);
        }
        keep(end, found);
      }
    }
    return found;
  }

  /** Spectral clustering alone, with splits where it gives too few blocks. */
  public Partition spectral(SideSizes blocks, Run run) {
    UniformRandomProvider random = RandomStreams.of(seed, SPECTRAL);
    int sought = Math.max(blocks.sources(), blocks.targets());
    Partition start =
        partition(
            SpectralClustering.careful(network.spectralView(), signal, sought, random, run)
                .labels(blocks, random, run),
            run);
    return start.shape().equals(blocks) ? start : resized(start, blocks, run);
  }

  /** A local optimum near a partition, with another number of blocks. */
  public Partition resized(Partition start, SideSizes blocks, Run run) {
    UniformRandomProvider random =
        RandomStreams.of(seed, RESIZING, blocks.sources(), blocks.targets());
    return new LocalSearch(BlockBounds.exactly(blocks), signal, random, run).settle(start);
  }

  /** The same by merges alone, which do not read the network. */
  public Partition merged(Partition start, SideSizes blocks, Run run) {
    BlockMerges merges = new BlockMerges(start, BlockBounds.exactly(blocks), run);
    merges.mergeWhileBetter(start.blocks());
    return merges.partition();
  }

  /** Climbs from a partition, and gives up once it is unlikely to reach the {@code goal}. */
  public Partition improved(Partition start, BlockBounds bounds, double goal, Run run) {
    LocalSearch climb = new LocalSearch(bounds, signal, RandomStreams.of(seed, IMPROVING), run);
    return climb.grow(climb.settle(start), goal);
  }

  /** Whether the criterion would rather have fewer blocks. */
  public boolean hasNeedlessBlock(Partition partition, Run run) {
    SideSizes one = new SideSizes(1, network.kind().sides() - 1);
    return new BlockMerges(partition, new BlockBounds(one, partition.shape()), run)
            .mergeWhileBetter(1)
        > 0;
  }

  private Partition[] restarts(
      int first, int count, BlockBounds bounds, SearchEffort effort, Run run) {
    Partition[] ends = new Partition[count];
    run.parallel(count, i -> ends[i] = restart(first + i, bounds, i == 0 ? run : run.quiet()));
    // Where two starts climb straight to one optimum, it has no rivals worth a long search.
    if (effort.agreeing() > count || !agree(ends[0], ends[1])) {
      run.progress(0.8, "Improving " + ends[0].blocks() + " blocks");
      run.parallel(
          count,
          i ->
              ends[i] =
                  new LocalSearch(bounds, signal, RandomStreams.of(seed, SHAKING, first + i), run)
                      .shake(
                          ends[i], SearchEffort.patience(ends[i]), SearchEffort.shakes(ends[i])));
    }
    return ends;
  }

  private Partition restart(int number, BlockBounds bounds, Run run) {
    UniformRandomProvider random = RandomStreams.of(seed, number);
    LocalSearch climb = new LocalSearch(bounds, signal, random, run);
    Partition start = start(number, bounds, random, run.part(0, 0.4));
    run.progress(0.4, "Merging blocks");
    Partition settled = climb.settle(start);
    run.progress(0.6, "Splitting " + settled.blocks() + " blocks");
    return climb.grow(settled, Double.NEGATIVE_INFINITY);
  }

  /** It has more blocks than are sought: merging undoes a needless cut, at almost no cost. */
  private Partition start(int number, BlockBounds bounds, UniformRandomProvider random, Run run) {
    int guess = number == 0 ? FIRST_GUESS : 3 + random.nextInt(FIRST_GUESS);
    int[] sought = new int[2];
    for (int side = 0; side < sought.length; side++) {
      sought[side] = Math.max(bounds.least().on(side), Math.min(bounds.most().on(side), guess));
    }
    boolean directionsOnly = network.degreeCorrected() || number % 2 == 1;
    int[] labels =
        SpectralClustering.rough(
                network.spectralView(),
                number == 0 ? signal : signal.varied(random),
                Math.max(sought[0], sought[1]),
                directionsOnly,
                random,
                run)
            .labels(new SideSizes(3 * sought[0] / 2 + 1, 3 * sought[1] / 2 + 1), random, run);
    return partition(labels, run);
  }

  private Partition partition(int[] labels, Run run) {
    return Partition.of(network, labels, SpectralClustering.MOST_CLUSTERS, criterion, run);
  }

  /** Two ends that differ only in a few undecided nodes are one optimum. */
  private boolean agree(Partition one, Partition other) {
    return one.shape().equals(other.shape())
        && Math.abs(one.score() - other.score()) < 1e-3 * network.size();
  }

  private static void keep(Partition partition, List<Partition> found) {
    if (found.stream().allMatch(other -> other.beats(partition) || partition.beats(other))) {
      found.add(partition);
      found.sort(Comparator.comparingDouble(Partition::score).reversed());
    }
  }
}
