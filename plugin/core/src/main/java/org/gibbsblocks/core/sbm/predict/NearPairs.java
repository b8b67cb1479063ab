package org.gibbsblocks.core.sbm.predict;

import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;

/**
 * One node's partners in the network, and the pairs near it: those without an edge that have a
 * shared neighbour or an edge back. Moving to a node costs its neighbours' degrees. For one thread.
 */
final class NearPairs {
  static final int BYTES_PER_NODE = 20;

  private static final int TAKEN = -1;
  private static final int FAR = 0;

  private final KnownEdges network;
  private final boolean findsNear;

  /** TAKEN, FAR, or for a near node 1 plus its place in the three lists. */
  private final int[] places;

  private final int[] near;
  private final int[] counts;
  private final double[] allocations;
  private int size;
  private int node;

  NearPairs(KnownEdges network, int nodes, boolean findsNear) {
    this.network = network;
    this.findsNear = findsNear && network.kind != NetworkKind.BIPARTITE;
    places = new int[nodes];
    near = new int[this.findsNear ? nodes : 0];
    counts = new int[near.length];
    allocations = new double[near.length];
  }

  /** Shared neighbours are sought only with the nodes from {@code first} on. */
  void moveTo(int next, int first) {
    mark(FAR);
    for (int place = 0; place < size; place++) {
      places[near[place]] = FAR;
    }
    size = 0;
    node = next;
    mark(TAKEN);
    int[] starts = network.neighbours.starts();
    int[] neighbours = network.neighbours.neighbours();
    for (int entry = starts[node]; findsNear && entry < starts[node + 1]; entry++) {
      int middle = neighbours[entry];
      add(middle, 0, 0);
      int degree = starts[middle + 1] - starts[middle];
      if (degree <= KnownEdges.LARGEST_SHARED_DEGREE) {
        double share = 1.0 / degree;
        for (int onward = starts[middle + 1] - 1;
            onward >= starts[middle] && neighbours[onward] >= first;
            onward--) {
          add(neighbours[onward], 1, share);
        }
      }
    }
  }

  int node() {
    return node;
  }

  int nearCount() {
    return size;
  }

  int near(int place) {
    return near[place];
  }

  /** Whether a node is not this one, nor a partner of it, nor near. */
  boolean isFar(int other) {
    return places[other] == FAR;
  }

  int placeOf(int nearNode) {
    return places[nearNode] - 1;
  }

  int sharedCount(int place) {
    return counts[place];
  }

  double allocation(int place) {
    return allocations[place];
  }

  private void add(int other, int count, double allocation) {
    if (places[other] == FAR) {
      near[size] = other;
      counts[size] = count;
      allocations[size] = allocation;
      places[other] = ++size;
    } else if (places[other] != TAKEN) {
      counts[places[other] - 1] += count;
      allocations[places[other] - 1] += allocation;
    }
  }

  private void mark(int state) {
    places[node] = state;
    Adjacency edges = network.edges;
    for (int entry = edges.starts()[node]; entry < edges.starts()[node + 1]; entry++) {
      places[edges.neighbours()[entry]] = state;
    }
  }
}
