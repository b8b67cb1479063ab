package org.gibbsblocks.core.chain.model;

import java.util.Arrays;

/** A set of positions, held as ranges and numbered in increasing order. */
public final class PositionSet {
  /** The most positions in a set. */
  public static final int MOST = 1_000_000_000;

  private final long[] starts;
  private final int[] before;

  private PositionSet(long[] starts, int[] before) {
    this.starts = starts;
    this.before = before;
  }

  /** Takes ranges in the order of their starts. They may overlap. */
  public static final class Builder {
    private long[] starts = new long[4];
    private int[] before = new int[5];
    private int ranges;
    private long end = Long.MIN_VALUE;

    /** Adds the positions from one to another, both included. */
    public Builder add(long from, long to) {
      long start = Math.max(from, end);
      if (start > to) {
        return this;
      }
      if (start > end) {
        if (ranges == starts.length) {
          starts = Arrays.copyOf(starts, 2 * ranges);
          before = Arrays.copyOf(before, 2 * ranges + 1);
        }
        starts[ranges++] = start;
        before[ranges] = before[ranges - 1];
      }
      before[ranges] = Math.toIntExact(before[ranges] + to - start + 1);
      end = to + 1;
      return this;
    }

    public PositionSet build() {
      return new PositionSet(Arrays.copyOf(starts, ranges), Arrays.copyOf(before, ranges + 1));
    }
  }

  public static PositionSet range(long from, long to) {
    return new Builder().add(from, to).build();
  }

  /** All of a range, or else {@code most} positions shared between its ends. */
  public static PositionSet ends(long from, long to, int most) {
    return to - from < most
        ? range(from, to)
        : new Builder().add(from, from + (most + 1) / 2 - 1).add(to - most / 2 + 1, to).build();
  }

  public int size() {
    return before[starts.length];
  }

  /** How many unbroken ranges there are. */
  public int ranges() {
    return starts.length;
  }

  public long get(int index) {
    int found = Arrays.binarySearch(before, index);
    int range = found < 0 ? -found - 2 : found;
    return starts[range] + index - before[range];
  }

  public boolean contains(long position) {
    int found = Arrays.binarySearch(starts, position);
    int range = found < 0 ? -found - 2 : found;
    return range >= 0 && position - starts[range] < before[range + 1] - before[range];
  }
}
