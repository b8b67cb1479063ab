package org.gibbsblocks.tables.view;

import java.util.Arrays;
import java.util.List;

/**
 * A network's matrix in the order of its blocks, with their members. Made by {@link
 * AdjacencyBuilder}.
 *
 * @param overview merged into cells that cross no block's border
 * @param blocks of the source side, and then of a bipartite network's target side
 * @param firstTarget the first of the blocks that the columns have
 */
public record AdjacencyMatrix(
    String title,
    String note,
    Heatmap overview,
    List<Block> blocks,
    int firstTarget,
    Entries entries)
    implements Panel {
  private static final int MEMBERS_IN_OUTLINE = 5000;

  /**
   * A block of {@code size} nodes.
   *
   * @param side as the outputs write it
   * @param members the names of all its nodes or, in too large a network, of the first
   * @param probabilities that each member belongs to it; empty where that is known for sure
   */
  public record Block(
      String name, String side, int size, List<String> members, float[] probabilities) {}

  /**
   * The edges, from which the page draws any part down to single cells.
   *
   * @param kept false, with no edges, where they are too many
   * @param symmetric whether each stands for its mirror image too
   * @param steps from each edge's cell to the next one's, counted row by row from 0
   * @param weights NaN for a pair that was not observed
   */
  public record Entries(boolean kept, boolean symmetric, long[] steps, float[] weights) {
    static final Entries TOO_MANY = new Entries(false, false, new long[0], new float[0]);
  }

  @Override
  public Panel picture() {
    return overview;
  }

  /** Without the edges and with fewer names, for a page that has no room for them. */
  AdjacencyMatrix outline() {
    int total = blocks.stream().mapToInt(Block::size).sum();
    List<Block> shorter =
        blocks.stream()
            .map(
                block -> {
                  int named = named(block.members().size(), total, MEMBERS_IN_OUTLINE);
                  float[] known = block.probabilities();
                  return new Block(
                      block.name(),
                      block.side(),
                      block.size(),
                      block.members().subList(0, named),
                      Arrays.copyOf(known, Math.min(named, known.length)));
                })
            .toList();
    return new AdjacencyMatrix(title, note, overview, shorter, firstTarget, Entries.TOO_MANY);
  }

  /** A block's share of the most names that a network may have. */
  static int named(int size, int total, int most) {
    return total <= most ? size : (int) Math.ceil((double) size * most / total);
  }
}
