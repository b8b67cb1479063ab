package org.gibbsblocks.core.sbm.search;

import org.gibbsblocks.core.sbm.network.Shape;

/** The fewest and the most blocks on each side. */
public record Bounds(Shape least, Shape most) {
  public static Bounds exactly(Shape shape) {
    return new Bounds(shape, shape);
  }

  public boolean isFixed() {
    return least.equals(most);
  }

  public boolean contains(Shape shape) {
    return !isOver(shape) && !isUnder(shape);
  }

  boolean isOver(Shape shape) {
    return shape.sources() > most.sources() || shape.targets() > most.targets();
  }

  boolean isUnder(Shape shape) {
    return shape.sources() < least.sources() || shape.targets() < least.targets();
  }
}
