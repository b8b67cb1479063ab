package org.gibbsblocks.core.ising.model;

import java.util.List;

/**
 * A rectangle of any size with its neighbourhood and boundary. Two sites are joined at most once
 * and no site to itself, so a side of 1 or 2 never wraps: a 2 x 9 torus is the 2 x 9 cylinder.
 */
public record Shape(long rows, long columns, int neighbours, Boundary boundary) {
  public Shape {
    if (rows < 1 || columns < 1 || (neighbours != 4 && neighbours != 8)) {
      throw new IllegalArgumentException(rows + " x " + columns + ", " + neighbours);
    }
  }

  /** Whether the last row is joined to the first. */
  public boolean wrapsRows() {
    return boundary == Boundary.TORUS && rows > 2;
  }

  /** Whether the last column is joined to the first. */
  public boolean wrapsColumns() {
    return (boundary == Boundary.TORUS || boundary == Boundary.CYLINDER) && columns > 2;
  }

  public List<Direction> directions() {
    return List.of(Direction.values()).subList(0, neighbours / 2);
  }

  public double sites() {
    return (double) rows * columns;
  }

  public double edges() {
    return directions().stream().mapToDouble(this::edges).sum();
  }

  public double edges(Direction direction) {
    if (!directions().contains(direction)) {
      return 0;
    }
    long down = wrapsRows() ? rows : rows - Math.abs(direction.rowStep());
    long along = wrapsColumns() ? columns : columns - direction.columnStep();
    return (double) down * along;
  }
}
