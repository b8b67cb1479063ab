package org.gibbsblocks.core.ising.exact.order;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Placement;

/** Orders that move one front across a graph. Each takes about the time of a sort. */
public final class FrontOrders {
  private FrontOrders() {}

  /** The sites as they are numbered, which on a lattice is row by row. */
  public static int[] byIndex(Graph graph) {
    return IntStream.range(0, graph.sites()).toArray();
  }

  public static int[] byColumn(Placement placement) {
    return sorted(placement, placement::column);
  }

  /** From a corner, the front reaches its full width late and leaves it early. */
  public static int[] byDiagonal(Placement placement) {
    boolean wide = placement.shape().columns() >= placement.shape().rows();
    int[] sites =
        sorted(
            placement,
            site -> (wide ? -1 : 1) * ((long) placement.row(site) + placement.column(site)));
    return wide
        ? IntStream.range(0, sites.length).map(k -> sites[sites.length - 1 - k]).toArray()
        : sites;
  }

  private static int[] sorted(Placement placement, IntToLongFunction key) {
    long[] keyed = new long[placement.cells().length];
    Arrays.setAll(keyed, site -> key.applyAsLong(site) << 31 | site);
    Arrays.sort(keyed);
    return Arrays.stream(keyed).mapToInt(value -> (int) value & Integer.MAX_VALUE).toArray();
  }

  /**
   * Always takes the site of the front that adds fewest to it, the oldest among equals. Each
   * component is entered as far as can be from its first site after {@code origin}. Nothing if the
   * front outgrows {@code widest}.
   */
  public static Optional<int[]> byNarrowestFront(Graph graph, int origin, int widest) {
    int[] sites = new int[graph.sites()];
    int[] unmet = IntStream.range(0, sites.length).map(graph::degree).toArray();
    BreadthFirstSearch search = new BreadthFirstSearch(graph);
    boolean[] met = new boolean[sites.length];
    // The steps taken are followed in the array by the front.
    int end = 0;
    for (int step = 0, next = origin; step < sites.length; step++) {
      if (step == end) {
        while (met[next]) {
          next = (next + 1) % sites.length;
        }
        int[] component = search.from(next);
        sites[end++] = meet(graph, component[component.length - 1], met, unmet);
      }
      int best = step;
      for (int k = step + 1; k < end; k++) {
        best = unmet[sites[k]] < unmet[sites[best]] ? k : best;
      }
      int site = sites[best];
      System.arraycopy(sites, step, sites, step + 1, best - step);
      sites[step] = site;
      for (int k = 0; k < graph.degree(site); k++) {
        if (!met[graph.neighbour(site, k)]) {
          sites[end++] = meet(graph, graph.neighbour(site, k), met, unmet);
        }
      }
      if (end - step - 1 > widest) {
        return Optional.empty();
      }
    }
    return Optional.of(sites);
  }

  private static int meet(Graph graph, int site, boolean[] met, int[] unmet) {
    met[site] = true;
    for (int k = 0; k < graph.degree(site); k++) {
      unmet[graph.neighbour(site, k)]--;
    }
    return site;
  }
}
