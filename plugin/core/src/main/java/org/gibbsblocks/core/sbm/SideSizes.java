package org.gibbsblocks.core.sbm;

import java.util.Arrays;

/** A number of nodes or of blocks on each side. Only a bipartite network has any on side 1. */
public record SideSizes(int sources, int targets) {
  public SideSizes {
    if (sources < 0 || targets < 0) {
      throw new IllegalArgumentException("a size is not negative");
    }
  }

  /** The most blocks that a side can have. */
  public static final int MOST_BLOCKS = 500;

  public static SideSizes count(int[] sides) {
    int targets = Arrays.stream(sides).sum();
    return new SideSizes(sides.length - targets, targets);
  }

  public int on(int side) {
    return side == 0 ? sources : targets;
  }

  public SideSizes plus(int side, int more) {
    return side == 0
        ? new SideSizes(sources + more, targets)
        : new SideSizes(sources, targets + more);
  }

  public int total() {
    return sources + targets;
  }

  /** The first index on a side: side 0 comes first. */
  public int first(int side) {
    return side == 0 ? 0 : sources;
  }

  public int sideOf(int index) {
    return index < sources ? 0 : 1;
  }

  /** The side of each index. */
  public int[] sides() {
    int[] sides = new int[total()];
    Arrays.fill(sides, sources, sides.length, 1);
    return sides;
  }
}
