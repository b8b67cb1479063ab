package org.gibbsblocks.core.ising.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The sites of a {@link Shape}, all or some, and their graph. Rows and columns count from 0. Sites
 * are numbered row by row, and edges by {@link Direction} and then by source, so that a row is a
 * range of sites and a direction a range of edges.
 */
public final class Lattice {
  private final Shape shape;
  private final Placement placement;
  private final int[] firstEdge = new int[Direction.values().length + 1];
  private final Graph graph;

  private Lattice(Shape shape, int[] cells) {
    this.shape = shape;
    placement = new Placement(shape, cells);
    int most = (int) Math.min(shape.edges(), cells.length * (shape.neighbours() / 2.0));
    int[] sources = new int[most];
    int[] targets = new int[most];
    int edges = 0;
    int ended = 0;
    for (Direction direction : shape.directions()) {
      for (int site = 0; site < cells.length; site++) {
        int target = step(site, direction);
        if (target >= 0) {
          sources[edges] = site;
          targets[edges++] = target;
        }
      }
      Arrays.fill(firstEdge, ++ended, firstEdge.length, edges);
    }
    graph = new Graph(cells.length, trim(sources, edges), trim(targets, edges), placement);
  }

  /** The whole rectangle. Claim {@link #bytes} first. */
  public static Lattice of(Shape shape) {
    return new Lattice(shape, IntStream.range(0, cellCount(shape)).toArray());
  }

  /** A rectangle with holes: {@code cells} lists row x columns + column of each site, ascending. */
  public static Lattice of(Shape shape, int[] cells) {
    int count = cellCount(shape);
    for (int site = 0; site < cells.length; site++) {
      if (cells[site] <= (site == 0 ? -1 : cells[site - 1]) || cells[site] >= count) {
        throw new IllegalArgumentException("cells must ascend within the rectangle");
      }
    }
    return new Lattice(shape, cells);
  }

  /** The memory of a lattice with this many sites, its graph included. */
  public static double bytes(double sites, int neighbours) {
    return 4 * sites + Graph.bytes(sites, sites * neighbours / 2);
  }

  public Shape shape() {
    return shape;
  }

  public Graph graph() {
    return graph;
  }

  public int rows() {
    return (int) shape.rows();
  }

  public int columns() {
    return (int) shape.columns();
  }

  public boolean hasHoles() {
    return !placement.isFull();
  }

  public int row(int site) {
    return placement.row(site);
  }

  public int column(int site) {
    return placement.column(site);
  }

  /** The site in a cell, or -1 for a hole or a cell outside. */
  public int site(int row, int column) {
    if (row < 0 || row >= rows() || column < 0 || column >= columns()) {
      return -1;
    }
    int cell = row * columns() + column;
    return hasHoles() ? Math.max(-1, Arrays.binarySearch(placement.cells(), cell)) : cell;
  }

  /** The first site at or after the start of a row; {@code rows()} gives the number of sites. */
  public int firstSite(int row) {
    return firstSiteFrom(row, 0);
  }

  int firstSiteFrom(int row, int column) {
    int found = Arrays.binarySearch(placement.cells(), row * columns() + column);
    return found >= 0 ? found : -found - 1;
  }

  public Direction direction(int edge) {
    int index = 0;
    while (edge >= firstEdge[index + 1]) {
      index++;
    }
    return shape.directions().get(index);
  }

  public WeightedSet edges(Direction direction) {
    int index = shape.directions().indexOf(direction);
    return index < 0
        ? WeightedSet.EMPTY
        : WeightedSet.range(firstEdge[index], firstEdge[index + 1]);
  }

  /**
   * The sites that a fixed boundary holds: those with a neighbouring cell beyond the outline. A
   * hole that the sites enclose is not beyond it.
   */
  public BitSet outerRing() {
    return new Outline(this).ring();
  }

  private int step(int site, Direction direction) {
    int row = row(site) + direction.rowStep();
    int column = column(site) + direction.columnStep();
    return site(
        shape.wrapsRows() ? Math.floorMod(row, rows()) : row,
        shape.wrapsColumns() ? column % columns() : column);
  }

  private static int cellCount(Shape shape) {
    if (shape.sites() > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("too many cells to number: " + shape);
    }
    return (int) shape.sites();
  }

  private static int[] trim(int[] values, int length) {
    return values.length == length ? values : Arrays.copyOf(values, length);
  }
}
