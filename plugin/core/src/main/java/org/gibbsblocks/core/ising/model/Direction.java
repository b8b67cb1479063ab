package org.gibbsblocks.core.ising.model;

/** The direction of a lattice edge, as the step from its source to its target. */
public enum Direction {
  /** Within a row. */
  HORIZONTAL(0, 1),
  VERTICAL(1, 0),
  DIAGONAL(1, 1),
  ANTIDIAGONAL(-1, 1);

  private final int rowStep;
  private final int columnStep;

  Direction(int rowStep, int columnStep) {
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  public int rowStep() {
    return rowStep;
  }

  public int columnStep() {
    return columnStep;
  }
}
