package org.gibbsblocks.tables.sbm.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.tables.sbm.SideNames;
import org.gibbsblocks.tables.view.AdjacencyBuilder;
import org.gibbsblocks.tables.view.AdjacencyMatrix.Block;
import org.gibbsblocks.tables.view.AdjacencyMatrix.Members;

/** The nodes in the order of their blocks, for the adjacency matrix and its lists of members. */
public final class BlockOrder {
  private final BlockModel model;
  private final int[] places;
  private final List<Block> blocks;

  /**
   * Orders the nodes.
   *
   * @param labels each node's block
   * @param ranked all nodes, in the order that they keep within a block
   * @param describe names some nodes of one block
   */
  public BlockOrder(
      BlockSequence sequence, int[] labels, IntStream ranked, Function<int[], Members> describe) {
    model = sequence.table().model();
    int[] ranks = new int[sequence.count()];
    IntStream.range(0, ranks.length).forEach(rank -> ranks[sequence.blockAt(rank)] = rank);
    CountingSort byBlock = CountingSort.counted(ranks.length, labels.length, n -> ranks[labels[n]]);
    int[] starts = byBlock.starts();
    int[] nodes = new int[labels.length];
    places = new int[labels.length];
    ranked.forEachOrdered(
        node -> {
          int place = byBlock.place(ranks[labels[node]]);
          places[node] = place - starts[model.blocks().first(model.blocks().sideOf(labels[node]))];
          nodes[place] = node;
        });
    blocks =
        IntStream.range(0, ranks.length)
            .mapToObj(
                rank -> {
                  int size = starts[rank + 1] - starts[rank];
                  int end = starts[rank] + AdjacencyBuilder.named(size, nodes.length);
                  return new Block(
                      sequence.nameAt(rank),
                      SideNames.name(model.kind(), model.blocks().sideOf(rank)),
                      size,
                      sequence.groupsAt(rank),
                      describe.apply(Arrays.copyOfRange(nodes, starts[rank], end)));
                })
            .toList();
  }

  /** A node's row or column. */
  public int place(int node) {
    return places[node];
  }

  /** The nodes of each block, in the sequence. */
  public int[] sizes() {
    return blocks.stream().mapToInt(Block::size).toArray();
  }

  /** A matrix without edges yet. */
  public AdjacencyBuilder matrix() {
    EdgeLaw.Support support = model.law().support();
    return new AdjacencyBuilder(
        blocks,
        model.firstTarget(),
        model.kind() == NetworkKind.UNDIRECTED,
        support == EdgeLaw.Support.BINARY ? "Edge" : "Weight");
  }
}
