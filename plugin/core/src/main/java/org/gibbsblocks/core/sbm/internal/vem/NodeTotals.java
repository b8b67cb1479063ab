package org.gibbsblocks.core.sbm.internal.vem;

import java.util.Arrays;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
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
  int node;
  private final MembershipMatrix.Gatherer gatherer = new MembershipMatrix.Gatherer();

  public NodeTotals(Network network, int blocks) {
    directions = network.directions().toArray(new DirectedAdjacency[0]);
    countsEdges = network.emission().countsEdges();
    membership = new double[blocks];
    withheld = new double[directions.length][blocks];
    edges = new double[directions.length][blocks];
    sums = new double[directions.length][blocks];
  }

  /** Reads a node under a partition. */
  public void read(int index, int[] labels) {
    clear(index);
    Arrays.fill(membership, 0);
    membership[labels[node]] = 1;
    for (int d = 0; d < directions.length; d++) {
      DirectedAdjacency direction = directions[d];
      withheld[d][labels[node]] = direction.partner()[node];
      direction.unobserved().tally(node, labels, withheld[d]);
      direction.edges().tally(node, labels, sums[d]);
      if (countsEdges) {
        direction.edges().unweighted().tally(node, labels, edges[d]);
      }
    }
  }

  /** Reads a node under the memberships τ. */
  void read(int index, MembershipMatrix tau) {
    readWithoutEdges(index, tau);
    for (int d = 0; d < directions.length; d++) {
      gatherer.gather(directions[d].edges(), node, tau, sums[d]);
      if (countsEdges) {
        gatherer.gather(directions[d].edges().unweighted(), node, tau, edges[d]);
      }
    }
  }

  /** The same as if all of its observed pairs were zeros. */
  void readWithoutEdges(int index, MembershipMatrix tau) {
    clear(index);
    System.arraycopy(tau.shares(), node * membership.length, membership, 0, membership.length);
    for (int d = 0; d < directions.length; d++) {
      ArrayAlgebra.add(withheld[d], membership, directions[d].partner()[node]);
      gatherer.gather(directions[d].unobserved(), node, tau, withheld[d]);
    }
  }

  /** About how much the node's own edges flatter its block in the logits, at most. */
  public double ownSway(BlockTotals totals, int block) {
    double[] counts = totals.edgeCounts();
    double sway = 0;
    for (int d = 0; d < directions.length; d++) {
      double[] own = countsEdges ? edges[d] : sums[d];
      for (int l = 0; l < own.length; l++) {
        if (own[l] > 0) {
          sway += own[l] * own[l] / (1 + counts[totals.cell(d, block, l)] - own[l] / 2);
        }
      }
    }
    return countsEdges ? 2 * sway : sway;
  }

  private void clear(int index) {
    node = index;
    for (int d = 0; d < directions.length; d++) {
      for (int block = 0; block < membership.length; block++) {
        withheld[d][block] = 0;
        edges[d][block] = 0;
        sums[d][block] = 0;
      }
    }
  }
}
