package org.gibbsblocks.core.ising.exact.order;

import java.util.Arrays;
import org.gibbsblocks.core.run.Refusal;

/**
 * A scope is the sites that a table depends on, as ascending steps of an {@link EliminationOrder}.
 * The table's index has a digit for each of them, the first being the most significant.
 */
public final class Scopes {
  public static final int[] EMPTY = {};

  private Scopes() {}

  /** The widest scope whose memory is worth working out. */
  public static int widest(int states) {
    return (int) (62 * Math.log(2) / Math.log(states));
  }

  public static int size(int states, int width) {
    long size = 1;
    for (int digit = 0; digit < width; digit++) {
      size *= states;
      if (size >= Integer.MAX_VALUE) {
        throw new Refusal(
            "The model is too wide for exact computation in any heap: a table would have more entries than Java allows. Use a narrower lattice or fewer states.");
      }
    }
    return (int) size;
  }

  public static int[] union(int[] a, int[] b) {
    int[] union = new int[a.length + b.length];
    int size = 0;
    for (int i = 0, j = 0; i < a.length || j < b.length; ) {
      int fromA = i < a.length ? a[i] : Integer.MAX_VALUE;
      int fromB = j < b.length ? b[j] : Integer.MAX_VALUE;
      union[size++] = Math.min(fromA, fromB);
      i += fromA <= fromB ? 1 : 0;
      j += fromB <= fromA ? 1 : 0;
    }
    return Arrays.copyOf(union, size);
  }

  public static int[] withoutFirst(int[] scope) {
    return Arrays.copyOfRange(scope, 1, scope.length);
  }

  /** The sites, in their order, that are not in a scope. */
  public static int[] without(int[] sites, int[] scope) {
    int[] left = new int[sites.length];
    int size = 0;
    for (int site : sites) {
      if (Arrays.binarySearch(scope, site) < 0) {
        left[size++] = site;
      }
    }
    return Arrays.copyOf(left, size);
  }

  public static int[] concatenated(int[] a, int[] b) {
    int[] both = Arrays.copyOf(a, a.length + b.length);
    System.arraycopy(b, 0, both, a.length, b.length);
    return both;
  }

  /** The place of a value among some in any order, or -1. */
  public static int find(int[] values, int value) {
    int at = values.length - 1;
    while (at >= 0 && values[at] != value) {
      at--;
    }
    return at;
  }

  /**
   * For each entry of a table on some sites, its index in a table on {@code target}. Sites of the
   * target alone are in state 0.
   */
  public static int[] indices(int states, int[] sites, int[] target) {
    int[] strides = new int[sites.length];
    for (int digit = target.length - 1, stride = 1; digit >= 0; digit--, stride *= states) {
      int at = find(sites, target[digit]);
      if (at >= 0) {
        strides[at] = stride;
      }
    }
    return offsets(states, strides);
  }

  /** For each entry of a table, the sum of its digits times their strides. */
  public static int[] offsets(int states, int[] strides) {
    int[] offsets = new int[size(states, strides.length)];
    for (int digit = strides.length - 1, filled = 1; digit >= 0; digit--, filled *= states) {
      for (int entry = filled; entry < filled * states; entry++) {
        offsets[entry] = offsets[entry - filled] + strides[digit];
      }
    }
    return offsets;
  }
}
