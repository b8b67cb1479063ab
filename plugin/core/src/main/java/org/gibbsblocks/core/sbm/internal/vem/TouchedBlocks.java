package org.gibbsblocks.core.sbm.internal.vem;

import java.util.Arrays;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;

/**
 * The blocks that one node has anything to do with, in rising order. Among hundreds they are few,
 * and work on a node is in proportion to them. Among a few blocks, all count as touched.
 */
final class TouchedBlocks {
  private static final int FEW = 32;

  private final long[] marks;
  private final int[] list;
  private int count;

  TouchedBlocks(int blocks) {
    marks = new long[words(blocks)];
    list = new int[blocks];
    Arrays.setAll(list, block -> block);
    count = blocks;
  }

  /** The length of a set of so many blocks as bits; 0 where no set is kept. */
  static int words(int blocks) {
    return blocks > FEW ? (blocks + Long.SIZE - 1) / Long.SIZE : 0;
  }

  int count() {
    return count;
  }

  int get(int index) {
    return list[index];
  }

  void mark(int block) {
    if (marks.length > 0) {
      marks[block >> 6] |= 1L << block;
    }
  }

  void markNeighbours(Adjacency rows, int node, int[] labels) {
    for (int e = rows.starts()[node]; marks.length > 0 && e < rows.starts()[node + 1]; e++) {
      mark(labels[rows.neighbours()[e]]);
    }
  }

  /** Lists those that were marked since the last time. */
  void list() {
    count = marks.length > 0 ? 0 : count;
    for (int word = 0; word < marks.length; word++) {
      for (long bits = marks[word]; bits != 0; bits &= bits - 1) {
        list[count++] = word << 6 | Long.numberOfTrailingZeros(bits);
      }
      marks[word] = 0;
    }
  }
}
