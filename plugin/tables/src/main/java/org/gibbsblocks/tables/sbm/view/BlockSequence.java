package org.gibbsblocks.tables.sbm.view;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.sbm.BlockHierarchy;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.tables.sbm.BlocksTable;

/** The blocks as views show them: side by side, and those of one group of a hierarchy together. */
public final class BlockSequence {
  private final BlocksTable table;
  private final List<BlockHierarchy.Level> levels;
  private final int[] blocks;

  public BlockSequence(BlocksTable table, List<BlockHierarchy.Level> levels) {
    this.table = table;
    this.levels = levels;
    SideSizes shape = table.model().blocks();
    Comparator<Integer> order = Comparator.comparingInt(shape::sideOf);
    for (int level = levels.size() - 1; level >= 0; level--) {
      int[] groups = levels.get(level).groups();
      // Blocks without nodes are in no group, and come last.
      order = order.thenComparingLong(block -> Integer.toUnsignedLong(groups[block]));
    }
    blocks = IntStream.range(0, shape.total()).boxed().sorted(order).mapToInt(k -> k).toArray();
  }

  BlocksTable table() {
    return table;
  }

  int count() {
    return blocks.length;
  }

  int blockAt(int place) {
    return blocks[place];
  }

  Connection between(BlockModel layer, int sourcePlace, int targetPlace) {
    return layer.between(blocks[sourcePlace], blocks[targetPlace]);
  }

  String labelAt(int place) {
    return table.names().label(blocks[place]);
  }

  String nameAt(int place) {
    if (table.model().kind() != NetworkKind.BIPARTITE) {
      return "Block " + labelAt(place);
    }
    return (place < table.model().firstTarget() ? "Source block " : "Target block ")
        + labelAt(place);
  }

  /** Where it is in the hierarchy, whose levels count as in that table; or nothing. */
  String groupsAt(int place) {
    return levels.isEmpty() || levels.get(0).groups()[blocks[place]] < 0
        ? ""
        : IntStream.range(0, levels.size())
            .mapToObj(k -> levels.get(k).number(blocks[place]) + " of level " + (k + 2))
            .collect(Collectors.joining(" and ", "Part of block ", "."));
  }

  /** Where a group of the lowest level begins among so many places, counted from the first. */
  int[] groupStarts(int first, int count) {
    return IntStream.range(1, levels.isEmpty() ? 0 : count)
        .filter(k -> groupAt(first + k) != groupAt(first + k - 1))
        .toArray();
  }

  private int groupAt(int place) {
    return levels.get(0).groups()[blocks[place]];
  }
}
