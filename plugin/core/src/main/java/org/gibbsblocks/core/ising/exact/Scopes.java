package org.gibbsblocks.core.ising.exact;

import java.util.Arrays;

/**
 * A scope is the sites that a table depends on, as ascending steps of an {@link Order}. The table's
 * index has a digit for each of them, the first being the most significant.
 */
final class Scopes {
  static final int[] EMPTY = {};

  private Scopes() {}

  /** The widest scope whose memory is worth working out. */
  static int widest(int states) {
    return (int) (62 * Math.log(2) / Math.log(states));
  }

  static int size(int states, int width) {
    int size = 1;
    for (int digit = 0; digit < width; digit++) {
      size = Math.multiplyExact(size, states);
    }
    return size;
  }

  static int[] union(int[] a, int[] b) {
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

  static int[] withoutFirst(int[] scope) {
    return Arrays.copyOfRange(scope, 1, scope.length);
  }

  /**
   * For each entry of a table on {@code scope}, its index in a table on {@code target}. Sites of
   * the target that the scope lacks are in state 0.
   */
  static int[] indices(int states, int[] scope, int[] target) {
    int[] indices = new int[size(states, scope.length)];
    int filled = 1;
    for (int digit = scope.length - 1; digit >= 0; digit--) {
      int at = Arrays.binarySearch(target, scope[digit]);
      int stride = at < 0 ? 0 : size(states, target.length - 1 - at);
      for (int entry = filled; entry < filled * states; entry++) {
        indices[entry] = indices[entry - filled] + stride;
      }
      filled *= states;
    }
    return indices;
  }
}
