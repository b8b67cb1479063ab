package org.gibbsblocks.core.sbm.internal.vem;

import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;

/**
 * The memberships τ. Most nodes of a network with clear blocks are in one block for sure, and are
 * read from a table that is small enough to stay in the processor's cache.
 *
 * @param shares node by node
 * @param sure each node's only block, or -1
 */
record MembershipMatrix(int blocks, double[] shares, short[] sure) {
  static final MembershipMatrix NONE = new MembershipMatrix(0, new double[0], new short[0]);

  static MembershipMatrix of(int blocks, double[] shares) {
    MembershipMatrix tau = new MembershipMatrix(blocks, shares, new short[shares.length / blocks]);
    for (int node = 0; node < tau.sure.length; node++) {
      tau.noteSure(node);
    }
    return tau;
  }

  /** A copy, which reuses the arrays of {@code spare} where it has any. */
  MembershipMatrix copy(MembershipMatrix spare) {
    if (spare.blocks == 0) {
      return new MembershipMatrix(blocks, shares.clone(), sure.clone());
    }
    System.arraycopy(shares, 0, spare.shares, 0, shares.length);
    System.arraycopy(sure, 0, spare.sure, 0, sure.length);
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
    for (int block = 0; block < blocks; block++) {
      if (shares[node * blocks + block] > 0) {
        last = block;
        count++;
      }
    }
    sure[node] = (short) (count == 1 ? last : -1);
  }

  /** Multiplies rows of sparse matrices by τ. One thread reuses it. */
  static final class Gatherer {
    private Adjacency unsure = new Adjacency(new int[2], new int[0], new double[0]);

    /** Adds the node's row times τ to {@code out}. */
    void gather(Adjacency matrix, int node, MembershipMatrix tau, double[] out) {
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
        } else {
          unsure.neighbours()[count] = neighbour;
          unsure.values()[count++] = matrix.value(entry);
        }
      }
      unsure.starts()[1] = count;
      unsure.gather(0, tau.shares, out);
    }
  }
}
