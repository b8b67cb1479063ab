package org.gibbsblocks.core.sbm.network;

import java.util.Arrays;

/** A number of nodes or of blocks on each side. Only a bipartite network has any on side 1. */
public record Shape(int sources, int targets) {
  /** The most blocks that a side can have. */
  public static final int MOST_BLOCKS = 500;

  public static Shape count(int[] sides) {
    int targets = Arrays.stream(sides).sum();
    return new Shape(sides.length - targets, targets);
  }

  public int on(int side) {
    return side == 0 ? sources : targets;
  }

  public Shape plus(int side, int more) {
    return side == 0 ? new Shape(sources + more, targets) : new Shape(sources, targets + more);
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
