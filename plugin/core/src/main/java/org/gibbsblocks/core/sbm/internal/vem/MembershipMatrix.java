package org.gibbsblocks.core.sbm.internal.vem;

import java.util.Arrays;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;

/**
 * The memberships τ. Most nodes of a network with clear blocks are in one block for sure, and are
 * read from a table that is small enough to stay in the processor's cache.
 *
 * @param shares node by node
 * @param sure each node's only block, or -1
 * @param support node by node, the bits of the blocks with a share; empty among a few blocks
 */
record MembershipMatrix(int blocks, double[] shares, short[] sure, long[] support) {
  static final MembershipMatrix NONE =
      new MembershipMatrix(0, new double[0], new short[0], new long[0]);

  static MembershipMatrix of(int blocks, double[] shares) {
    int nodes = shares.length / blocks;
    long[] support = new long[nodes * TouchedBlocks.words(blocks)];
    MembershipMatrix tau = new MembershipMatrix(blocks, shares, new short[nodes], support);
    for (int node = 0; node < tau.sure.length; node++) {
      tau.noteSure(node);
    }
    return tau;
  }

  /** A copy, which reuses the arrays of {@code spare} where it has any. */
  MembershipMatrix copy(MembershipMatrix spare) {
    if (spare.blocks == 0) {
      return new MembershipMatrix(blocks, shares.clone(), sure.clone(), support.clone());
    }
    System.arraycopy(shares, 0, spare.shares, 0, shares.length);
    System.arraycopy(sure, 0, spare.sure, 0, sure.length);
    System.arraycopy(support, 0, spare.support, 0, support.length);
    return spare;
  }

  /** Sets a node's shares of the blocks from {@code first} on. */
  void set(int node, int first, double[] values) {
    System.arraycopy(values, 0, shares, node * blocks + first, values.length);
    noteSure(node);
  }

  private void noteSure(int node) {
    int last = -1;
    int count = 0;
    int words = TouchedBlocks.words(blocks);
    Arrays.fill(support, node * words, (node + 1) * words, 0);
    for (int block = 0; block < blocks; block++) {
      if (shares[node * blocks + block] > 0) {
        last = block;
        count++;
        if (words > 0) {
          support[node * words + (block >> 6)] |= 1L << block;
        }
      }
    }
    sure[node] = (short) (count == 1 ? last : -1);
  }

  /** Adds a multiple of the node's shares to {@code out}. */
  void addRow(int node, double factor, double[] out, TouchedBlocks touched) {
    int words = TouchedBlocks.words(blocks);
    for (int block = 0; words == 0 && block < blocks; block++) {
      out[block] += factor * shares[node * blocks + block];
    }
    for (int word = 0; word < words; word++) {
      for (long bits = support[node * words + word]; bits != 0; bits &= bits - 1) {
        int block = word << 6 | Long.numberOfTrailingZeros(bits);
        out[block] += factor * shares[node * blocks + block];
        touched.mark(block);
      }
    }
  }

  /** Multiplies rows of sparse matrices by τ. One thread reuses it. */
  static final class Gatherer {
    private Adjacency unsure = new Adjacency(new int[2], new int[0], new double[0]);

    /** Adds the node's row times τ to {@code out}. */
    void gather(
        Adjacency matrix, int node, MembershipMatrix tau, double[] out, TouchedBlocks touched) {
      int first = matrix.starts()[node];
      int end = matrix.starts()[node + 1];
      if (end - first > unsure.neighbours().length) {
        int room = 2 * (end - first);
        unsure = new Adjacency(unsure.starts(), new int[room], new double[room]);
      }
      int count = 0;
      for (int entry = first; entry < end; entry++) {
        int neighbour = matrix.neighbours()[entry];
        int block = tau.sure[neighbour];
        if (block >= 0) {
          out[block] += matrix.value(entry);
          touched.mark(block);
        } else if (tau.support.length > 0) {
          tau.addRow(neighbour, matrix.value(entry), out, touched);
        } else {
          unsure.neighbours()[count] = neighbour;
          unsure.values()[count++] = matrix.value(entry);
        }
      }
      if (count > 0) {
        unsure.starts()[1] = count;
        unsure.gather(0, tau.shares, out);
      }
    }
  }
}
