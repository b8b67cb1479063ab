package org.gibbsblocks.core.ising.compressed.grid;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.Graph;

/**
 * A graph drawn as a rectangular tensor network. An edge is weighed in the cell that has the larger
 * row and the larger column of its two ends. Wires bring their states there, first down and then to
 * the right. So diagonals, holes and edges that wrap around are all the same thing: more or fewer
 * wires on a leg.
 */
public final class CellGrid {
  /** The most joint states of one cell. */
  private static final int LARGEST_PATTERN = 1 << 12;

  /** The most joint states of one leg. More wires than that need ranks that are out of reach. */
  private static final int LARGEST_LEG = 64;

  private static final int[] NONE = {};

  /** Told of each leg on which a site's state travels. */
  public interface LegVisitor {
    void visit(int leg, int site);
  }

  public final Graph graph;
  public final int states;
  public final int rows;
  public final int columns;
  private final GridPlaces places;
  private final int[] siteAt;
  private final int[][] wires;
  private final int[][] edgesAt;
  private final CellPattern[] patterns;
  private int widestLeg = 1;
  private int widestDown = 1;
  private double legProducts;

  private CellGrid(Graph graph, int states, GridPlaces places) {
    this.graph = graph;
    this.states = states;
    this.places = places;
    rows = places.rows();
    columns = places.columns();
    siteAt = new int[rows * columns];
    wires = new int[2 * siteAt.length][];
    edgesAt = new int[siteAt.length][];
    patterns = new CellPattern[siteAt.length];
    Arrays.fill(siteAt, -1);
    Arrays.fill(wires, NONE);
    Arrays.fill(edgesAt, NONE);
  }

  /** Empty where some cell would have to see too many sites. */
  public static Optional<CellGrid> of(Graph graph, int states, GridPlaces places) {
    CellGrid grid = new CellGrid(graph, states, places);
    return grid.layWires() && grid.findPatterns() ? Optional.of(grid) : Optional.empty();
  }

  public static int rightLeg(int cell) {
    return 2 * cell;
  }

  public static int downLeg(int cell) {
    return 2 * cell + 1;
  }

  public int cells() {
    return siteAt.length;
  }

  /** The site in a cell, or -1. */
  public int site(int cell) {
    return siteAt[cell];
  }

  public int row(int site) {
    return places.row()[site];
  }

  /** The sites whose states a leg carries. The first is the lowest digit of the leg's index. */
  public int[] wires(int leg) {
    return wires[leg];
  }

  public int[] edges(int cell) {
    return edgesAt[cell];
  }

  public CellPattern pattern(int cell) {
    return patterns[cell];
  }

  /** The size of the largest leg. */
  public int widestLeg() {
    return widestLeg;
  }

  /** The size of the largest leg between two rows. */
  public int widestDown() {
    return widestDown;
  }

  /** The sum over the cells of the right leg's size times the lower leg's, which sets the cost. */
  public double legProducts() {
    return legProducts;
  }

  /** Walks from both ends of an edge to the cell that weighs it, and gives that cell. */
  public int route(int edge, LegVisitor visitor) {
    int source = graph.source(edge);
    int target = graph.target(edge);
    int row = Math.max(row(source), row(target));
    int column = Math.max(places.column()[source], places.column()[target]);
    walk(source, row, column, visitor);
    walk(target, row, column, visitor);
    return row * columns + column;
  }

  public static int indexOf(int[] sites, int count, int site) {
    for (int k = 0; k < count; k++) {
      if (sites[k] == site) {
        return k;
      }
    }
    return -1;
  }

  private void walk(int site, int toRow, int toColumn, LegVisitor visitor) {
    int column = places.column()[site];
    for (int row = row(site); row < toRow; row++) {
      visitor.visit(downLeg(row * columns + column), site);
    }
    for (; column < toColumn; column++) {
      visitor.visit(rightLeg(toRow * columns + column), site);
    }
  }

  private boolean layWires() {
    for (int site = 0; site < graph.sites(); site++) {
      siteAt[row(site) * columns + places.column()[site]] = site;
    }
    LegVisitor addWire = this::addWire;
    for (int edge = 0; edge < graph.edges() && widestLeg <= LARGEST_LEG; edge++) {
      int cell = route(edge, addWire);
      edgesAt[cell] = with(edgesAt[cell], edge);
    }
    return widestLeg <= LARGEST_LEG;
  }

  private void addWire(int leg, int site) {
    if (indexOf(wires[leg], wires[leg].length, site) < 0) {
      wires[leg] = with(wires[leg], site);
      double size = states;
      for (int wire = 1; wire < wires[leg].length; wire++) {
        size *= states;
      }
      widestLeg = Math.max(widestLeg, (int) size);
    }
  }

  private boolean findPatterns() {
    Map<List<Integer>, CellPattern> known = new HashMap<>();
    int[] seen = new int[64];
    int[][] previous = {};
    for (int cell = 0; cell < cells(); cell++) {
      int[][] wiring = sitesAround(cell);
      int count = 0;
      for (int[] sites : wiring) {
        for (int k = 0; k < sites.length; k++) {
          int at = indexOf(seen, count, sites[k]);
          if (at < 0) {
            at = count;
            seen[count++] = sites[k];
          }
          sites[k] = at;
        }
      }
      int visible = count;
      if (Arrays.deepEquals(wiring, previous)) {
        patterns[cell] = patterns[cell - 1];
      } else if (Math.pow(states, visible) > LARGEST_PATTERN) {
        return false;
      } else {
        patterns[cell] =
            known.computeIfAbsent(key(wiring), unused -> new CellPattern(states, visible, wiring));
      }
      previous = wiring;
      widestDown = Math.max(widestDown, patterns[cell].down.size());
      legProducts += patterns[cell].right.size() * patterns[cell].down.size();
    }
    return true;
  }

  private int[][] sitesAround(int cell) {
    int[][] wiring = new int[5 + edgesAt[cell].length][];
    wiring[0] = siteAt[cell] < 0 ? NONE : new int[] {siteAt[cell]};
    wiring[1] = cell % columns == 0 ? NONE : wires[rightLeg(cell - 1)].clone();
    wiring[2] = cell < columns ? NONE : wires[downLeg(cell - columns)].clone();
    wiring[3] = wires[rightLeg(cell)].clone();
    wiring[4] = wires[downLeg(cell)].clone();
    for (int k = 0; k < edgesAt[cell].length; k++) {
      wiring[5 + k] = new int[] {graph.target(edgesAt[cell][k]), graph.source(edgesAt[cell][k])};
    }
    return wiring;
  }

  private static List<Integer> key(int[][] wiring) {
    return Arrays.stream(wiring)
        .flatMapToInt(sites -> Arrays.stream(with(sites, -1)))
        .boxed()
        .toList();
  }

  private static int[] with(int[] values, int value) {
    int[] longer = Arrays.copyOf(values, values.length + 1);
    longer[values.length] = value;
    return longer;
  }
}
