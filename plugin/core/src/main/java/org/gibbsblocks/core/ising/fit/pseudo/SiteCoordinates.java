package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Placement;
import org.gibbsblocks.core.ising.model.Shape;

/**
 * Two coordinates for each site, from 0, in which neighbours differ by 1 at most. A lattice has its
 * rows and columns, and any other graph the distances from two outlying sites.
 */
record SiteCoordinates(int[] first, int[] second) {
  /** At most, while they are worked out. */
  static final double BYTES_PER_SITE = 40;

  static SiteCoordinates of(Graph graph) {
    return graph.placement().map(SiteCoordinates::onLattice).orElseGet(() -> byDistance(graph));
  }

  private static SiteCoordinates onLattice(Placement placement) {
    Shape shape = placement.shape();
    int sites = placement.cells().length;
    return new SiteCoordinates(
        side(sites, placement::row, shape.rows(), shape.wrapsRows()),
        side(sites, placement::column, shape.columns(), shape.wrapsColumns()));
  }

  /** A ring is folded, which keeps its ends together. */
  private static int[] side(int sites, IntUnaryOperator line, long lines, boolean wraps) {
    return IntStream.range(0, sites)
        .map(line)
        .map(at -> wraps ? (int) Math.min(at, lines - 1 - at) : at)
        .toArray();
  }

  /** Components are laid side by side. */
  private static SiteCoordinates byDistance(Graph graph) {
    BreadthFirstSearch components = new BreadthFirstSearch(graph);
    Distances fromEnd = new Distances(graph);
    Distances fromOtherEnd = new Distances(graph);
    Distances fromSide = new Distances(graph);
    int offset = 0;
    for (int root = 0; root < graph.sites(); root++) {
      int[] sites = components.from(root);
      if (sites.length == 0) {
        continue;
      }
      int otherEnd = fromEnd.measure(sites[sites.length - 1], offset);
      fromOtherEnd.measure(otherEnd, offset);
      IntUnaryOperator nearer = site -> Math.min(fromEnd.to[site], fromOtherEnd.to[site]);
      fromSide.measure(
          Arrays.stream(sites)
              .reduce(root, (a, b) -> nearer.applyAsInt(b) > nearer.applyAsInt(a) ? b : a),
          0);
      offset = fromEnd.to[otherEnd] + 1;
    }
    return new SiteCoordinates(fromEnd.to, fromSide.to);
  }

  private static final class Distances {
    private final BreadthFirstSearch search;
    private final int[] to;

    Distances(Graph graph) {
      search = new BreadthFirstSearch(graph);
      to = new int[graph.sites()];
    }

    /** Counts on from {@code start} at the root, and returns the farthest site. */
    int measure(int root, int start) {
      to[root] = start;
      int[] sites =
          search.from(
              root,
              (site, edge, next) -> {
                to[next] = to[site] + 1;
                return true;
              });
      return sites[sites.length - 1];
    }
  }
}
