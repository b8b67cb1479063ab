package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.Arrays;
import java.util.BitSet;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Placement;
import org.gibbsblocks.core.ising.model.Shape;

/**
 * Sets of sites in none of which two are neighbours (Besag 1974).
 *
 * <p>With 4 neighbours the sets are the sites whose row + column is even, and odd. With 8 there are
 * four, by the parities of row and column. Where an odd side wraps, its last line is in no set. Any
 * other graph is coloured greedily, and the sets are then evened out.
 */
final class CodingSets {
  private final Graph graph;
  private final int[] sets;
  private int count;

  CodingSets(Graph graph) {
    this.graph = graph;
    sets = new int[graph.sites()];
    Arrays.fill(sets, SiteSets.NO_SET);
    graph.placement().ifPresentOrElse(this::alternate, this::colour);
  }

  /** Some may be empty. */
  int count() {
    return count;
  }

  int of(int site) {
    return sets[site];
  }

  private void alternate(Placement placement) {
    Shape shape = placement.shape();
    count = shape.neighbours() / 2;
    for (int site = 0; site < sets.length; site++) {
      int row = placement.row(site);
      int column = placement.column(site);
      int set = count == 2 ? (row + column) % 2 : 2 * (row % 2) + column % 2;
      boolean onSeam =
          (shape.wrapsRows() && endsOddSide(row, shape.rows()))
              || (shape.wrapsColumns() && endsOddSide(column, shape.columns()));
      sets[site] = onSeam ? SiteSets.NO_SET : set;
    }
  }

  private static boolean endsOddSide(int line, long lines) {
    return line == lines - 1 && lines % 2 == 1;
  }

  /** In breadth-first order, which finds the two sets of a bipartite graph. */
  private void colour() {
    BreadthFirstSearch search = new BreadthFirstSearch(graph);
    for (int root = 0; root < sets.length; root++) {
      for (int site : search.from(root)) {
        sets[site] = setsBeside(site).nextClearBit(0);
        count = Math.max(count, sets[site] + 1);
      }
    }
    evenOut();
  }

  private void evenOut() {
    int[] sizes = new int[count];
    Arrays.stream(sets).forEach(set -> sizes[set]++);
    for (int site = 0; site < sets.length; site++) {
      BitSet taken = setsBeside(site);
      sizes[sets[site]]--;
      for (int set = taken.nextClearBit(0); set < count; set = taken.nextClearBit(set + 1)) {
        sets[site] = sizes[set] < sizes[sets[site]] ? set : sets[site];
      }
      sizes[sets[site]]++;
    }
  }

  private BitSet setsBeside(int site) {
    BitSet taken = new BitSet();
    for (int k = 0; k < graph.degree(site); k++) {
      if (sets[graph.neighbour(site, k)] != SiteSets.NO_SET) {
        taken.set(sets[graph.neighbour(site, k)]);
      }
    }
    return taken;
  }
}
