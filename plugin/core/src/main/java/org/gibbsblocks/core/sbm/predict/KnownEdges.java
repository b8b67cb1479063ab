package org.gibbsblocks.core.sbm.predict;

import java.util.Arrays;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;

/** The observed network, for looking up pairs and their shared neighbours. */
public final class KnownEdges {
  /**
   * A node with more neighbours than this does not count as a shared one. It says next to nothing
   * of two of them, and would make all of their pairs candidates.
   */
  static final int LARGEST_SHARED_DEGREE = 1000;

  private static final int LONGEST_WALK = 16;
  private static final double BYTES_PER_PAIR = 64;
  private static final double BYTES_PER_NODE = 32;

  final NetworkKind kind;

  /** Each node's partners with the weights, in order. A directed edge is listed at its source. */
  final Adjacency edges;

  final Adjacency unobserved;

  /** Each node's neighbours in either direction, in order and once each. */
  final Adjacency neighbours;

  private final int[] arriving;

  /**
   * The neighbours that two nodes share.
   *
   * @param allocation the sum of 1 / degree over them (Zhou, Lü and Zhang, Eur. Phys. J. B 71,
   *     2009)
   */
  record Shared(int count, double allocation) {}

  public KnownEdges(NetworkKind kind, int nodes, NodePairs present, NodePairs unseen, Run run) {
    run.claim(
        BYTES_PER_PAIR * (present.size() + (double) unseen.size()) + BYTES_PER_NODE * nodes,
        "The network",
        "Use a part of it, or give Java more memory.");
    this.kind = kind;
    boolean directed = kind == NetworkKind.DIRECTED;
    edges = ordered(nodes, present, !directed, run);
    unobserved = ordered(nodes, unseen, !directed, run);
    arriving = new int[nodes];
    Arrays.stream(edges.neighbours()).forEach(partner -> arriving[partner]++);
    NodePairs.Builder links = new NodePairs.Builder(directed ? present.size() : 0);
    for (int edge = 0; directed && edge < present.size(); edge++) {
      int source = present.sources()[edge];
      int target = present.targets()[edge];
      if (source < target || !isReturned(source, target)) {
        links.add(source, target, 1);
      }
    }
    neighbours = directed ? ordered(nodes, links.build(), true, run) : edges;
  }

  /** NaN for a pair without an edge. */
  public double weight(int source, int target) {
    int entry = find(edges, source, target);
    return entry < 0 ? Double.NaN : edges.value(entry);
  }

  public int sharedNeighbours(int source, int target) {
    return shared(source, target).count();
  }

  boolean has(int source, int target) {
    return find(edges, source, target) >= 0;
  }

  /** Whether a directed network has the edge from the target back to the source. */
  boolean isReturned(int source, int target) {
    return kind == NetworkKind.DIRECTED && has(/* source= */ target, /* target= */ source);
  }

  int leaving(int node) {
    return length(edges, node);
  }

  int arriving(int node) {
    return arriving[node];
  }

  /** Costs the smaller degree, times the logarithm of the larger. */
  Shared shared(int one, int other) {
    int fewer = length(neighbours, one) <= length(neighbours, other) ? one : other;
    int more = one + other - fewer;
    int[] lists = neighbours.neighbours();
    int at = neighbours.starts()[more];
    int end = neighbours.starts()[more + 1];
    int count = 0;
    double allocation = 0;
    for (int entry = neighbours.starts()[fewer]; entry < neighbours.starts()[fewer + 1]; entry++) {
      int middle = lists[entry];
      if (end - at > LONGEST_WALK && lists[at + LONGEST_WALK] < middle) {
        int found = Arrays.binarySearch(lists, at, end, middle);
        at = found < 0 ? -found - 1 : found;
      }
      while (at < end && lists[at] < middle) {
        at++;
      }
      if (at < end && lists[at] == middle && length(neighbours, middle) <= LARGEST_SHARED_DEGREE) {
        count++;
        allocation += 1.0 / length(neighbours, middle);
      }
    }
    return new Shared(count, allocation);
  }

  static int length(Adjacency rows, int node) {
    return rows.starts()[node + 1] - rows.starts()[node];
  }

  static int find(Adjacency rows, int node, int partner) {
    return Arrays.binarySearch(
        rows.neighbours(), rows.starts()[node], rows.starts()[node + 1], partner);
  }

  /** Transposing a matrix row by row leaves each new row in order. */
  private static Adjacency ordered(int nodes, NodePairs pairs, boolean bothWays, Run run) {
    int ways = bothWays ? 1 : 2;
    Adjacency byTarget =
        Adjacency.byDirection(nodes, pairs, ways, pair -> pairs.weights()[pair], run)[ways - 1];
    int[] sources = byTarget.neighbours();
    CountingSort sort = CountingSort.counted(nodes, sources.length, entry -> sources[entry]);
    Adjacency rows =
        new Adjacency(sort.starts(), new int[sources.length], byTarget.values().clone());
    for (int target = 0; target < nodes; target++) {
      for (int entry = byTarget.starts()[target]; entry < byTarget.starts()[target + 1]; entry++) {
        int place = sort.place(sources[entry]);
        rows.neighbours()[place] = target;
        if (rows.isWeighted()) {
          rows.values()[place] = byTarget.value(entry);
        }
      }
    }
    return rows;
  }
}
