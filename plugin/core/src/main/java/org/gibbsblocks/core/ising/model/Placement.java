package org.gibbsblocks.core.ising.model;

/** The cell of each site, as row x columns + column, ascending. */
public record Placement(Shape shape, int[] cells) {
  public int row(int site) {
    return (int) (cells[site] / shape.columns());
  }

  public int column(int site) {
    return (int) (cells[site] % shape.columns());
  }

  /** Whether every cell has a site. Edges then stand in the order that {@link Lattice} gives. */
  public boolean isFull() {
    return cells.length == shape.sites();
  }
}
