package org.gibbsblocks.core.ising.exact.order;

import java.util.Arrays;
import org.gibbsblocks.core.ising.model.Graph;

/** The sequence in which the sites of a graph are summed out, one a step. */
public final class EliminationOrder {
  private final Graph graph;
  private final int[] sites;
  private final int[] steps;

  public EliminationOrder(Graph graph, int[] sites) {
    this.graph = graph;
    this.sites = sites;
    steps = new int[sites.length];
    for (int step = 0; step < sites.length; step++) {
      steps[sites[step]] = step;
    }
  }

  public Graph graph() {
    return graph;
  }

  public int length() {
    return sites.length;
  }

  public int site(int step) {
    return sites[step];
  }

  public int step(int site) {
    return steps[site];
  }

  /** The scope of a step's own factor: its site and the neighbours that are summed out later. */
  public int[] scope(int step) {
    int site = sites[step];
    int[] scope = new int[1 + graph.degree(site)];
    int size = 0;
    scope[size++] = step;
    for (int k = 0; k < graph.degree(site); k++) {
      int other = steps[graph.neighbour(site, k)];
      if (other > step) {
        scope[size++] = other;
      }
    }
    Arrays.sort(scope, 0, size);
    return Arrays.copyOf(scope, size);
  }

  public SiteFactor factor(int step) {
    int site = sites[step];
    int[] scope = scope(step);
    int[] edges = new int[scope.length - 1];
    for (int k = 0; k < graph.degree(site); k++) {
      int other = steps[graph.neighbour(site, k)];
      if (other > step) {
        edges[Arrays.binarySearch(scope, other) - 1] = graph.edge(site, k);
      }
    }
    return new SiteFactor(site, scope, edges);
  }

  /** The index of a configuration of all sites in a table on this scope. */
  public int index(int states, int[] scope, int from, int[] configuration) {
    int index = 0;
    for (int digit = from; digit < scope.length; digit++) {
      index = index * states + configuration[sites[scope[digit]]];
    }
    return index;
  }
}
