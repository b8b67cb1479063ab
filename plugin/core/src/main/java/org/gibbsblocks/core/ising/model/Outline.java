package org.gibbsblocks.core.ising.model;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds the sites of a lattice that border on the outside. The empty cells before a site in its row
 * are one gap, and gaps that touch are merged, so the cost follows the sites and not the cells.
 */
final class Outline {
  private final Lattice lattice;
  private final int outside;
  private final int[] parent;

  Outline(Lattice lattice) {
    this.lattice = lattice;
    outside = lattice.graph().sites();
    parent = new int[outside + 1];
    Arrays.setAll(parent, gap -> gap);
    for (int site = 1; site < outside; site++) {
      if (lattice.row(site - 1) == lattice.row(site)) {
        joinNeighbouringRows(site);
      }
    }
  }

  BitSet ring() {
    BitSet ring = new BitSet();
    for (int site = 0; site < outside; site++) {
      if (lattice.graph().degree(site) < lattice.shape().neighbours() && bordersOutside(site)) {
        ring.set(site);
      }
    }
    return ring;
  }

  private boolean bordersOutside(int site) {
    for (Direction direction : lattice.shape().directions()) {
      for (int sign = -1; sign <= 1; sign += 2) {
        int row = lattice.row(site) + sign * direction.rowStep();
        int column = lattice.column(site) + sign * direction.columnStep();
        if (lattice.site(row, column) < 0 && root(gapAt(row, column)) == root(outside)) {
          return true;
        }
      }
    }
    return false;
  }

  private void joinNeighbouringRows(int gap) {
    for (int row = lattice.row(gap) - 1; row <= lattice.row(gap) + 1; row += 2) {
      int column = lattice.column(gap - 1) + 1;
      while (column < lattice.column(gap)) {
        if (lattice.site(row, column) >= 0) {
          column++;
        } else {
          parent[root(gap)] = root(gapAt(row, column));
          int next = nextInRow(row, column);
          column = next == outside ? lattice.columns() : lattice.column(next);
        }
      }
    }
  }

  /** The gap that holds an empty cell, named by the site that ends it. */
  private int gapAt(int row, int column) {
    int next = nextInRow(row, column);
    return next == outside || next == lattice.firstSite(row) ? outside : next;
  }

  private int nextInRow(int row, int column) {
    if (row < 0 || row >= lattice.rows() || column < 0 || column >= lattice.columns()) {
      return outside;
    }
    int next = lattice.firstSiteFrom(row, column);
    return next < lattice.firstSite(row + 1) ? next : outside;
  }

  private int root(int gap) {
    int at = gap;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }
}
