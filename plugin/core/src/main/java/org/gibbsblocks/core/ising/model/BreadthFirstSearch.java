package org.gibbsblocks.core.ising.model;

import java.util.Arrays;

/** Searches a graph from one root after another, and reaches each site once: linear time in all. */
public final class BreadthFirstSearch {
  private final Graph graph;
  private final boolean[] reached;
  private final int[] queue;

  /** Is asked about each edge to a site that is not reached yet. */
  public interface EdgeFilter {
    /** Whether the search goes on from {@code site} to {@code next}. */
    boolean follows(int site, int edge, int next);
  }

  public BreadthFirstSearch(Graph graph) {
    this.graph = graph;
    reached = new boolean[graph.sites()];
    queue = new int[graph.sites()];
  }

  public boolean hasReached(int site) {
    return reached[site];
  }

  /** The sites newly reached from the root, in order; none if an earlier search reached it. */
  public int[] from(int root) {
    return from(root, (site, edge, next) -> true);
  }

  public int[] from(int root, EdgeFilter filter) {
    int size = 0;
    if (!reached[root]) {
      reached[root] = true;
      queue[size++] = root;
    }
    for (int head = 0; head < size; head++) {
      int site = queue[head];
      for (int k = 0; k < graph.degree(site); k++) {
        int next = graph.neighbour(site, k);
        if (!reached[next] && filter.follows(site, graph.edge(site, k), next)) {
          reached[next] = true;
          queue[size++] = next;
        }
      }
    }
    return Arrays.copyOf(queue, size);
  }
}
