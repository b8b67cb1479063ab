package org.gibbsblocks.core.sbm.adequacy;

import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;

/**
 * A network without its directions and weights, and how clustered it is. Cycles are counted from
 * their node of highest degree (Chiba and Nishizeki, SIAM J. Comput. 14, 1985), which costs the
 * smaller degree of each edge's two ends.
 */
final class SimpleGraph {
  private final Adjacency rows;
  private final int[] ends;
  private final int[] lowerEnds;
  private final long links;

  SimpleGraph(int nodes, NodePairs edges, Run run) {
    rows = Adjacency.byDirection(nodes, edges, 1, edge -> 1, run)[0];
    ends = new int[nodes];
    lowerEnds = new int[nodes];
    int[] neighbours = rows.neighbours();
    int[] seenFrom = new int[nodes];
    long entries = 0;
    for (int node = 0; node < nodes; node++) {
      int lower = rows.starts()[node];
      int end = lower;
      for (int entry = lower; entry < rows.starts()[node + 1]; entry++) {
        int other = neighbours[entry];
        if (seenFrom[other] != node + 1) {
          seenFrom[other] = node + 1;
          neighbours[end++] = other;
          if (isLower(other, node)) {
            neighbours[end - 1] = neighbours[lower];
            neighbours[lower++] = other;
          }
        }
      }
      lowerEnds[node] = lower;
      ends[node] = end;
      entries += degree(node);
    }
    links = entries / 2;
  }

  /** The pairs that have an edge in one direction or in both. */
  long links() {
    return links;
  }

  /** The steps that counting the cycles takes, at most. */
  double work() {
    double steps = 0;
    for (int node = 0; node < ends.length; node++) {
      for (int entry = rows.starts()[node]; entry < lowerEnds[node]; entry++) {
        steps += degree(rows.neighbours()[entry]);
      }
    }
    return steps;
  }

  /** The share of paths of two edges that a third one closes. */
  double transitivity(Run run) {
    int[] starts = rows.starts();
    int[] neighbours = rows.neighbours();
    byte[] marks = new byte[ends.length];
    long triangles = 0;
    double paths = 0;
    for (int node = 0; node < ends.length; node++) {
      run.checkCancelled();
      paths += degree(node) * (degree(node) - 1.0) / 2;
      for (int entry = starts[node]; entry < lowerEnds[node]; entry++) {
        marks[neighbours[entry]] = 1;
      }
      for (int entry = starts[node]; entry < lowerEnds[node]; entry++) {
        int middle = neighbours[entry];
        for (int next = starts[middle], end = lowerEnds[middle]; next < end; next++) {
          triangles += marks[neighbours[next]];
        }
      }
      for (int entry = starts[node]; entry < lowerEnds[node]; entry++) {
        marks[neighbours[entry]] = 0;
      }
    }
    return paths > 0 ? 3 * triangles / paths : 0;
  }

  /**
   * For two sides, which have no triangles: the share of paths of three edges that a fourth one
   * closes (Robins and Alexander, Comput. Math. Organ. Theory 10, 2004).
   */
  double squareClosure(Run run) {
    int[] starts = rows.starts();
    int[] neighbours = rows.neighbours();
    int[] seenFrom = new int[ends.length];
    int[] ways = new int[ends.length];
    long squares = 0;
    double paths = 0;
    for (int node = 0; node < ends.length; node++) {
      run.checkCancelled();
      for (int entry = starts[node]; entry < lowerEnds[node]; entry++) {
        int middle = neighbours[entry];
        paths += (degree(node) - 1.0) * (degree(middle) - 1);
        for (int next = starts[middle]; next < ends[middle]; next++) {
          int opposite = neighbours[next];
          if (isLower(opposite, node)) {
            ways[opposite] = seenFrom[opposite] == node + 1 ? ways[opposite] + 1 : 0;
            seenFrom[opposite] = node + 1;
            squares += ways[opposite];
          }
        }
      }
    }
    return paths > 0 ? 4.0 * squares / paths : 0;
  }

  private int degree(int node) {
    return ends[node] - rows.starts()[node];
  }

  private boolean isLower(int one, int than) {
    int[] starts = rows.starts();
    int excess = starts[one + 1] - starts[one] - (starts[than + 1] - starts[than]);
    return excess < 0 || (excess == 0 && one < than);
  }
}
