package org.gibbsblocks.core.ising.compressed.grid;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Placement;

/** A cell of its own for each site, with no empty row or column. */
public record GridPlaces(int[] row, int[] column, int rows, int columns) {
  /** The places of a lattice, turned so that the front lies along its shorter side. */
  public static GridPlaces of(Placement placement) {
    int sites = placement.cells().length;
    GridPlaces given =
        closingGaps(
            IntStream.range(0, sites).map(placement::row).toArray(),
            IntStream.range(0, sites).map(placement::column).toArray());
    return given.columns > given.rows ? given.transposed() : given;
  }

  /**
   * A row for each distance from an outlying site, in the order of Cuthill and McKee (1969). This
   * finds the rows of a lattice that came as a list of edges.
   */
  public static GridPlaces byDistance(Graph graph) {
    int[] row = new int[graph.sites()];
    int[] column = new int[graph.sites()];
    int[] order = new int[graph.sites()];
    Arrays.fill(row, -1);
    int firstRow = 0;
    for (int site = 0; site < graph.sites(); site++) {
      if (row[site] >= 0) {
        continue;
      }
      int reached = layer(graph, site, firstRow, row, order);
      int outlying = order[reached - 1];
      Arrays.stream(order, 0, reached).forEach(member -> row[member] = -1);
      layer(graph, outlying, firstRow, row, order);
      for (int k = 1; k < reached; k++) {
        int next = order[k];
        column[next] = row[order[k - 1]] == row[next] ? column[order[k - 1]] + 1 : 0;
        for (int n = 0; n < graph.degree(next); n++) {
          if (row[graph.neighbour(next, n)] < row[next]) {
            column[next] = Math.max(column[next], column[graph.neighbour(next, n)]);
          }
        }
      }
      firstRow = row[order[reached - 1]] + 1;
    }
    return closingGaps(row, column);
  }

  GridPlaces transposed() {
    return new GridPlaces(column, row, columns, rows);
  }

  /** Numbers the rows of one component, lists it in {@code order} and gives its size. */
  private static int layer(Graph graph, int start, int firstRow, int[] row, int[] order) {
    int reached = 1;
    order[0] = start;
    row[start] = firstRow;
    for (int k = 0; k < reached; k++) {
      int site = order[k];
      int first = reached;
      for (int n = 0; n < graph.degree(site); n++) {
        int neighbour = graph.neighbour(site, n);
        if (row[neighbour] < 0) {
          row[neighbour] = row[site] + 1;
          order[reached++] = neighbour;
        }
      }
      // A site that the next parent shares goes last, to lie between its two parents.
      for (int n = first; n < reached - 1 && k + 1 < first; n++) {
        if (graph.edgeBetween(order[n], order[k + 1]) >= 0) {
          int shared = order[n];
          order[n] = order[reached - 1];
          order[reached - 1] = shared;
        }
      }
    }
    return reached;
  }

  private static GridPlaces closingGaps(int[] row, int[] column) {
    return new GridPlaces(row, column, renumber(row), renumber(column));
  }

  private static int renumber(int[] places) {
    BitSet taken = new BitSet();
    IntStream.of(places).forEach(taken::set);
    int[] used = taken.stream().toArray();
    Arrays.setAll(places, site -> Arrays.binarySearch(used, places[site]));
    return Math.max(1, used.length);
  }
}
