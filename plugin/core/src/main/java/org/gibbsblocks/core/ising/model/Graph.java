package org.gibbsblocks.core.ising.model;

import java.util.Arrays;
import java.util.Optional;
import org.gibbsblocks.core.numerics.CountingSort;
import org.jspecify.annotations.Nullable;

/**
 * Sites and undirected edges, both numbered from 0. No pair may be joined twice. A graph takes 16
 * bytes an edge and 4 a site, and keeps the arrays that it is given.
 */
public final class Graph {
  private final int[] sources;
  private final int[] targets;
  private final int[] firstIncident;
  private final int[] incident;
  private final @Nullable Placement placement;

  Graph(int sites, int[] sources, int[] targets, @Nullable Placement placement) {
    this.sources = sources;
    this.targets = targets;
    this.placement = placement;
    CountingSort bySite = new CountingSort(sites);
    for (int edge = 0; edge < sources.length; edge++) {
      bySite.count(sources[edge]);
      bySite.count(targets[edge]);
    }
    incident = new int[bySite.finishCounting()];
    firstIncident = bySite.starts();
    for (int edge = 0; edge < sources.length; edge++) {
      incident[bySite.place(sources[edge])] = edge;
      incident[bySite.place(targets[edge])] = edge;
    }
  }

  public static Graph of(int sites, int[] sources, int[] targets) {
    if (sources.length != targets.length) {
      throw new IllegalArgumentException("an edge needs a source and a target");
    }
    for (int edge = 0; edge < sources.length; edge++) {
      int low = Math.min(sources[edge], targets[edge]);
      int high = Math.max(sources[edge], targets[edge]);
      if (low < 0 || low == high || high >= sites) {
        throw new IllegalArgumentException("edge " + edge + " does not join two sites");
      }
    }
    Graph graph = new Graph(sites, sources, targets, null);
    graph.requireSimple();
    return graph;
  }

  /** All pairs, in the order (0, 1), (0, 2), ..., (1, 2), ... */
  public static Graph complete(int sites) {
    int[] sources = new int[Math.toIntExact((long) sites * (sites - 1) / 2)];
    int[] targets = new int[sources.length];
    int edge = 0;
    for (int source = 0; source < sites; source++) {
      for (int target = source + 1; target < sites; target++) {
        sources[edge] = source;
        targets[edge++] = target;
      }
    }
    return new Graph(sites, sources, targets, null);
  }

  /** The memory of a graph of this size. */
  public static double bytes(double sites, double edges) {
    return 4 * sites + 16 * edges;
  }

  public int sites() {
    return firstIncident.length - 1;
  }

  public int edges() {
    return sources.length;
  }

  public int source(int edge) {
    return sources[edge];
  }

  public int target(int edge) {
    return targets[edge];
  }

  public int degree(int site) {
    return firstIncident[site + 1] - firstIncident[site];
  }

  /** The k-th edge of a site, for k below its degree, in ascending order. */
  public int edge(int site, int k) {
    return incident[firstIncident[site] + k];
  }

  /** The site at the other end of {@link #edge}. */
  public int neighbour(int site, int k) {
    return across(edge(site, k), site);
  }

  /** The end of an edge that is not the given one. */
  public int across(int edge, int site) {
    return sources[edge] ^ targets[edge] ^ site;
  }

  /** The edge that joins two sites, or -1. */
  public int edgeBetween(int a, int b) {
    int from = degree(a) <= degree(b) ? a : b;
    for (int k = 0; k < degree(from); k++) {
      if (neighbour(from, k) == (a ^ b ^ from)) {
        return edge(from, k);
      }
    }
    return -1;
  }

  /** Where the sites lie, for a graph that is a lattice or a part of one. */
  public Optional<Placement> placement() {
    return Optional.ofNullable(placement);
  }

  private void requireSimple() {
    int[] seenFrom = new int[sites()];
    Arrays.fill(seenFrom, -1);
    for (int site = 0; site < sites(); site++) {
      for (int k = 0; k < degree(site); k++) {
        if (seenFrom[neighbour(site, k)] == site) {
          throw new IllegalArgumentException("edge " + edge(site, k) + " is listed twice");
        }
        seenFrom[neighbour(site, k)] = site;
      }
    }
  }
}
