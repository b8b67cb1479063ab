package org.gibbsblocks.core.numerics;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Picks the few largest of many values in one pass. */
public final class Largest {
  private Largest() {}

  /**
   * At most {@code count} of the allowed indices, the largest value first; ties keep their order.
   */
  public static int[] indices(double[] values, int count, IntPredicate allowed) {
    int[] best = new int[count + 1];
    int found = 0;
    for (int index = 0; index < values.length; index++) {
      if ((found < count || values[index] > values[best[count - 1]]) && allowed.test(index)) {
        int at = found;
        for (; at > 0 && values[index] > values[best[at - 1]]; at--) {
          best[at] = best[at - 1];
        }
        best[at] = index;
        found = Math.min(count, found + 1);
      }
    }
    return Arrays.copyOf(best, found);
  }
}
