package org.gibbsblocks.tables.sbm;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.tables.view.AdjacencyBuilder;
import org.gibbsblocks.tables.view.AdjacencyMatrix.Block;
import org.gibbsblocks.tables.view.Heatmap;

/** The nodes in the order of their blocks, for the adjacency matrix and its lists of members. */
public final class BlockOrder {
  private final BlocksTable table;
  private final int[] starts;
  private final int[] nodes;
  private final int[] places;

  /** {@code labels} has each node's block; within one, nodes keep the order of {@code ranked}. */
  public BlockOrder(BlocksTable table, int[] labels, IntStream ranked) {
    this.table = table;
    SideSizes blocks = table.model().blocks();
    CountingSort byBlock = CountingSort.counted(blocks.total(), labels.length, n -> labels[n]);
    starts = byBlock.starts();
    nodes = new int[labels.length];
    places = new int[labels.length];
    ranked.forEachOrdered(
        node -> {
          int place = byBlock.place(labels[node]);
          places[node] = place - starts[blocks.first(blocks.sideOf(labels[node]))];
          nodes[place] = node;
        });
  }

  /** A node's row or column. */
  public int place(int node) {
    return places[node];
  }

  public int[] sizes() {
    return IntStream.range(0, table.model().blocks().total()).map(this::size).toArray();
  }

  private int size(int block) {
    return starts[block + 1] - starts[block];
  }

  /** A matrix without edges yet. {@code probability} is that of a node's own block. */
  public AdjacencyBuilder matrix(IntFunction<String> names, IntToDoubleFunction probability) {
    List<Block> blocks =
        IntStream.range(0, table.model().blocks().total())
            .mapToObj(block -> block(block, names, probability))
            .toList();
    EdgeLaw.Support support = table.model().law().support();
    return new AdjacencyBuilder(
        blocks,
        table.model().firstTarget(),
        table.model().kind() == NetworkKind.UNDIRECTED,
        Heatmap.Colours.of(
            support == EdgeLaw.Support.BINARY ? "Edge" : "Weight",
            Arrays.stream(table.model().connections())
                    .flatMap(Arrays::stream)
                    .anyMatch(cell -> cell.connectivity() < 0)
                ? Heatmap.Scale.DIVERGING
                : Heatmap.Scale.SEQUENTIAL));
  }

  private Block block(int block, IntFunction<String> names, IntToDoubleFunction probability) {
    int first = starts[block];
    int[] named =
        Arrays.copyOfRange(nodes, first, first + AdjacencyBuilder.named(size(block), nodes.length));
    float[] probabilities = new float[named.length];
    boolean sure = true;
    for (int member = 0; member < named.length; member++) {
      probabilities[member] = Math.round(100 * probability.applyAsDouble(named[member])) / 100f;
      sure &= probabilities[member] == 1;
    }
    return new Block(
        BlockPictures.name(table, block),
        SideNames.name(table.model().kind(), table.model().blocks().sideOf(block)),
        size(block),
        Arrays.stream(named).mapToObj(names).toList(),
        sure ? new float[0] : probabilities);
  }
}
