package org.gibbsblocks.core.sbm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.hierarchy.BlockGraph;
import org.gibbsblocks.core.sbm.internal.hierarchy.BlockGroups;
import org.gibbsblocks.core.sbm.internal.hierarchy.GroupSearch;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.vem.IclCriterion;

/**
 * Groups of blocks that connect alike, and groups of those, for as long as they have evidence.
 *
 * @param levels from fine to coarse, without the blocks themselves
 */
public record BlockHierarchy(List<Level> levels) {
  /** Copies of the cells that the search holds at once, as bytes for each cell of a factor. */
  private static final double BYTES_PER_CELL = 200;

  /**
   * The groups of one level.
   *
   * @param groups each block's group, or -1 for a block without nodes. Those of side 0 come first,
   *     and on each side the one with the most nodes.
   */
  public record Level(SideSizes shape, int[] groups) {
    /** The block's group, counted from 1 on its side. */
    public int number(int block) {
      return groups[block] - shape.first(shape.sideOf(groups[block])) + 1;
    }
  }

  /** Of the most probable blocks of any fit. */
  public static BlockHierarchy of(BlockFit fit, Run run) {
    Network network = fit.network();
    int blocks = fit.sizes().length;
    return run.withClaim(
        BYTES_PER_CELL * blocks * blocks * network.directions().size(),
        "BlockGroups " + blocks + " blocks",
        "Ask for fewer blocks, or give Java more memory.",
        () -> {
          Partition used = Partition.of(network, fit.labels(), blocks, IclCriterion::of, run);
          int[] groups = new int[blocks];
          Arrays.fill(groups, -1);
          for (int node = 0; node < network.size(); node++) {
            groups[fit.labels()[node]] = used.labels()[node];
          }
          BlockGraph graph = BlockGraph.of(used.totals(), fit.score().model().degreeCorrected());
          return above(graph, groups, fit.sizes(), run);
        });
  }

  private static BlockHierarchy above(BlockGraph bottom, int[] start, int[] sizes, Run run) {
    List<Level> levels = new ArrayList<>();
    BlockGraph graph = bottom;
    int[] groups = start;
    Optional<BlockGroups> next = GroupSearch.best(graph, run);
    while (next.isPresent()) {
      groups = renamed(groups, next.get().labels());
      levels.add(largestFirst(next.get().shape(), groups, sizes));
      graph = graph.above(next.get());
      next = GroupSearch.best(graph, run);
    }
    return new BlockHierarchy(List.copyOf(levels));
  }

  private static Level largestFirst(SideSizes shape, int[] groups, int[] sizes) {
    int[] nodes = new int[shape.total()];
    IntStream.range(0, groups.length)
        .filter(block -> groups[block] >= 0)
        .forEach(block -> nodes[groups[block]] += sizes[block]);
    List<Integer> order =
        IntStream.range(0, nodes.length)
            .boxed()
            .sorted(Comparator.comparingInt(shape::sideOf).thenComparingInt(each -> -nodes[each]))
            .toList();
    return new Level(
        shape, renamed(groups, IntStream.range(0, nodes.length).map(order::indexOf).toArray()));
  }

  private static int[] renamed(int[] groups, int[] names) {
    return Arrays.stream(groups).map(group -> group < 0 ? -1 : names[group]).toArray();
  }
}
