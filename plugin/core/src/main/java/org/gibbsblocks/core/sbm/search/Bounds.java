package org.gibbsblocks.core.sbm.search;

import org.gibbsblocks.core.sbm.network.SideSizes;

/** The fewest and the most blocks on each side. */
public record Bounds(SideSizes least, SideSizes most) {
  public static Bounds exactly(SideSizes shape) {
    return new Bounds(shape, shape);
  }

  public boolean isFixed() {
    return least.equals(most);
  }

  public boolean contains(SideSizes shape) {
    return !isOver(shape) && !isUnder(shape);
  }

  boolean isOver(SideSizes shape) {
    return shape.sources() > most.sources() || shape.targets() > most.targets();
  }

  boolean isUnder(SideSizes shape) {
    return shape.sources() < least.sources() || shape.targets() < least.targets();
  }
}
