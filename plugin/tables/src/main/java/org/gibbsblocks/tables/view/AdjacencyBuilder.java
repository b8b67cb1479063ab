package org.gibbsblocks.tables.view;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.view.AdjacencyMatrix.Block;
import org.gibbsblocks.tables.view.AdjacencyMatrix.Entries;

/** Gathers the edges of a network of any size, and keeps each one while they are few enough. */
public final class AdjacencyBuilder {
  private static final int MOST_NODES = 100_000;
  private static final int MOST_EDGES = 500_000;
  private static final int EDGE_BITS = 20;
  private static final int OVERVIEW_CELLS = 256 * 256;

  private final List<Block> blocks;
  private final int firstTarget;
  private final boolean symmetric;
  private final int width;
  private final HeatmapBuilder overview;

  /** Each edge's cell, above the bits of its place among the weights. */
  private long[] cells = new long[16];

  private float[] weights = new float[16];
  private int count;
  private boolean kept;
  private boolean hasUnobserved;
  private boolean hasNegative;

  /** How many of a block's members to name, in a network of {@code total} nodes. */
  public static int named(int size, int total) {
    return AdjacencyMatrix.named(size, total, MOST_NODES);
  }

  /**
   * Rows and columns count the nodes of their side, block by block.
   *
   * @param content "Edge" where all weights are 1, else what they are
   */
  public AdjacencyBuilder(List<Block> blocks, int firstTarget, boolean symmetric, String content) {
    this.blocks = blocks;
    this.firstTarget = firstTarget;
    this.symmetric = symmetric;
    boolean bipartite = firstTarget > 0;
    HeatmapBuilder.Axis rows =
        axis(symmetric ? "Node" : "Source", bipartite ? blocks.subList(0, firstTarget) : blocks);
    HeatmapBuilder.Axis columns =
        axis(symmetric ? "Node" : "Target", blocks.subList(firstTarget, blocks.size()));
    width = columns.size();
    kept = blocks.stream().mapToInt(Block::size).sum() <= MOST_NODES;
    overview =
        new HeatmapBuilder(
            rows, columns, Heatmap.Colours.of(content, Heatmap.Scale.LOGARITHMIC), OVERVIEW_CELLS);
    for (int node = 0; !bipartite && node < width; node++) {
      overview.omit(node, node);
    }
  }

  private static HeatmapBuilder.Axis axis(String label, List<Block> side) {
    List<Block> filled = side.stream().filter(block -> block.size() > 0).toList();
    int[] ends = filled.stream().mapToInt(Block::size).toArray();
    for (int block = 1; block < ends.length; block++) {
      ends[block] += ends[block - 1];
    }
    return HeatmapBuilder.Axis.of(
            label,
            ends.length == 0 ? 0 : ends[ends.length - 1],
            node -> {
              int found = Arrays.binarySearch(ends, node + 1);
              return filled.get(found >= 0 ? found : -found - 1).name();
            })
        .dividedAt(ends);
  }

  /** Adds an edge once. Its weight is NaN for a pair that was not observed. */
  public void add(int row, int column, double weight) {
    addToOverview(row, column, weight);
    if (symmetric) {
      addToOverview(column, row, weight);
    }
    hasUnobserved |= Double.isNaN(weight);
    hasNegative |= weight < 0;
    kept &= count < MOST_EDGES;
    if (kept) {
      if (count == cells.length) {
        cells = Arrays.copyOf(cells, Math.min(MOST_EDGES, 2 * count));
        weights = Arrays.copyOf(weights, cells.length);
      }
      long cell =
          symmetric
              ? (long) Math.min(row, column) * width + Math.max(row, column)
              : (long) row * width + column;
      cells[count] = cell << EDGE_BITS | count;
      weights[count++] = (float) weight;
    }
  }

  private void addToOverview(int row, int column, double weight) {
    if (Double.isNaN(weight)) {
      overview.omit(row, column);
    } else {
      overview.add(row, column, weight);
    }
  }

  public AdjacencyMatrix build(String title, String note) {
    String fullNote = note + (hasUnobserved ? " Grey: not observed." : "");
    Heatmap merged = overview.buildSparse(title, "");
    Heatmap.Colours colours =
        hasNegative
            ? Heatmap.Colours.of(merged.colours().label(), Heatmap.Scale.DIVERGING)
            : merged.colours();
    String means =
        merged.rows().starts().length + merged.columns().starts().length > 0
            ? " A cell is the mean of several pairs."
            : "";
    return new AdjacencyMatrix(
        title,
        fullNote,
        new Heatmap(
            title,
            fullNote + means,
            merged.rows(),
            merged.columns(),
            colours,
            merged.values(),
            merged.marks()),
        blocks,
        firstTarget,
        kept ? entries() : Entries.TOO_MANY);
  }

  private Entries entries() {
    Arrays.sort(cells, 0, count);
    float[] inOrder = new float[count];
    for (int edge = 0; edge < count; edge++) {
      inOrder[edge] = weights[(int) (cells[edge] & ((1 << EDGE_BITS) - 1))];
    }
    long[] steps =
        IntStream.range(0, count)
            .mapToLong(
                edge -> (cells[edge] >> EDGE_BITS) - (edge == 0 ? 0 : cells[edge - 1] >> EDGE_BITS))
            .toArray();
    return new Entries(true, symmetric, steps, inOrder);
  }
}
