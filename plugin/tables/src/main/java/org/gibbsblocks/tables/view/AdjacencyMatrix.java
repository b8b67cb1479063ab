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
   * @param note a sentence about it, or nothing
   * @param members all its nodes or, in too large a network, the first
   */
  public record Block(String name, String side, int size, String note, Members members) {}

  /**
   * Nodes. All but the keys may be empty.
   *
   * @param names what to call them in place of their keys
   * @param details what else is known of them
   * @param probabilities that they belong to their block, where not all do for sure
   */
  public record Members(
      List<String> keys, List<String> names, List<String> details, float[] probabilities) {
    private Members first(int count) {
      return new Members(
          keys.stream().limit(count).toList(),
          names.stream().limit(count).toList(),
          details.stream().limit(count).toList(),
          Arrays.copyOf(probabilities, Math.min(count, probabilities.length)));
    }
  }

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
  public AdjacencyMatrix outline() {
    int total = blocks.stream().mapToInt(Block::size).sum();
    List<Block> shorter =
        blocks.stream()
            .map(
                block ->
                    new Block(
                        block.name(),
                        block.side(),
                        block.size(),
                        block.note(),
                        block.members().first(named(block.size(), total, MEMBERS_IN_OUTLINE))))
            .toList();
    return new AdjacencyMatrix(title, note, overview, shorter, firstTarget, Entries.TOO_MANY);
  }

  /** A block's share of the most names that a network may have. */
  static int named(int size, int total, int most) {
    return total <= most ? size : (int) Math.ceil((double) size * most / total);
  }
}
