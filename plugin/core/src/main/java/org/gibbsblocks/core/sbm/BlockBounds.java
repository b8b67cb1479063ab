package org.gibbsblocks.core.sbm;

/** The fewest and the most blocks on each side. */
public record BlockBounds(SideSizes least, SideSizes most) {
  public BlockBounds {
    if (least.sources() < 1
        || most.sources() < least.sources()
        || most.targets() < least.targets()) {
      throw new IllegalArgumentException("the bounds must allow some number of blocks");
    }
  }

  public static BlockBounds exactly(SideSizes shape) {
    return new BlockBounds(shape, shape);
  }

  public boolean isFixed() {
    return least.equals(most);
  }

  public boolean contains(SideSizes shape) {
    return !isOver(shape) && !isUnder(shape);
  }

  public boolean isOver(SideSizes shape) {
    return shape.sources() > most.sources() || shape.targets() > most.targets();
  }

  public boolean isUnder(SideSizes shape) {
    return shape.sources() < least.sources() || shape.targets() < least.targets();
  }
}
