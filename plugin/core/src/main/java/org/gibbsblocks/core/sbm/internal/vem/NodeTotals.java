package org.gibbsblocks.core.sbm.internal.vem;

import org.gibbsblocks.core.numerics.RowSum;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;

/** One node's pairs, totalled by direction and by the partner's block. One thread reuses it. */
public final class NodeTotals {
  /** The node's own membership of each block. */
  final double[] membership;

  /** The partners' propensity that is not paired with the node: its own, and the unobserved. */
  final double[][] withheld;

  final double[][] edges;
  final double[][] sums;
  final DirectedAdjacency[] directions;
  final boolean countsEdges;

  /** All else is 0 in the arrays above. */
  final TouchedBlocks touched;

  final RowSum rows = new RowSum();
  int node;
  private final MembershipMatrix.Gatherer gatherer = new MembershipMatrix.Gatherer();

  public NodeTotals(Network network, int blocks) {
    directions = network.directions().toArray(new DirectedAdjacency[0]);
    countsEdges = network.likelihood().countsEdges();
    touched = new TouchedBlocks(blocks);
    membership = new double[blocks];
    withheld = new double[directions.length][blocks];
    edges = new double[directions.length][blocks];
    sums = new double[directions.length][blocks];
  }

  /** Reads a node under a partition. */
  public void read(int index, int[] labels) {
    clear(index);
    touched.mark(labels[node]);
    membership[labels[node]] = 1;
    for (int d = 0; d < directions.length; d++) {
      DirectedAdjacency direction = directions[d];
      withheld[d][labels[node]] = direction.partner()[node];
      direction.unobserved().tally(node, labels, withheld[d]);
      direction.edges().tally(node, labels, sums[d]);
      if (countsEdges) {
        direction.edges().unweighted().tally(node, labels, edges[d]);
      }
      touched.markNeighbours(direction.unobserved(), node, labels);
      touched.markNeighbours(direction.edges(), node, labels);
    }
    touched.list();
  }

  /** Reads a node under the memberships τ. */
  void read(int index, MembershipMatrix tau) {
    readOwn(index, tau);
    for (int d = 0; d < directions.length; d++) {
      gatherer.gather(directions[d].edges(), node, tau, sums[d], touched);
      if (countsEdges) {
        gatherer.gather(directions[d].edges().unweighted(), node, tau, edges[d], touched);
      }
    }
    touched.list();
  }

  /** The same as if all of its observed pairs were zeros. */
  void readWithoutEdges(int index, MembershipMatrix tau) {
    readOwn(index, tau);
    touched.list();
  }

  private void readOwn(int index, MembershipMatrix tau) {
    clear(index);
    tau.addRow(node, 1, membership, touched);
    for (int d = 0; d < directions.length; d++) {
      tau.addRow(node, directions[d].partner()[node], withheld[d], touched);
      gatherer.gather(directions[d].unobserved(), node, tau, withheld[d], touched);
    }
  }

  /** About how much the node's own edges flatter its block in the logits, at most. */
  public double ownSway(BlockTotals totals, int block) {
    double[] counts = totals.edgeCounts();
    double sway = 0;
    for (int d = 0; d < directions.length; d++) {
      double[] own = countsEdges ? edges[d] : sums[d];
      for (int i = 0; i < touched.count(); i++) {
        int l = touched.get(i);
        if (own[l] > 0) {
          sway += own[l] * own[l] / (1 + counts[totals.cell(d, block, l)] - own[l] / 2);
        }
      }
    }
    return countsEdges ? 2 * sway : sway;
  }

  private void clear(int index) {
    node = index;
    for (int i = 0; i < touched.count(); i++) {
      int block = touched.get(i);
      membership[block] = 0;
      for (int d = 0; d < directions.length; d++) {
        withheld[d][block] = 0;
        edges[d][block] = 0;
        sums[d][block] = 0;
      }
    }
  }
}
