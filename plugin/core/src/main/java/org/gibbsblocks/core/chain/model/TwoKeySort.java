package org.gibbsblocks.core.chain.model;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.run.Run;

/**
 * Items in the order of two keys, for tables too long to sort as objects.
 *
 * @param keys the distinct first keys, in increasing order
 * @param starts where each first key's items start in {@code items}, and their end
 * @param items the items' indices, by first key, second key and index
 */
public record TwoKeySort(long[] keys, int[] starts, int[] items) {
  /** The most that sorting takes for an item. */
  public static final int BYTES_PER_ITEM = 28;

  private static final int CHECK_MASK = 0xFFFF;
  private static final int SORTED_AT_ONCE = 1 << 20;

  /** Is told of two items with the same keys. */
  public interface Repeats {
    RuntimeException refusal(int earlier, int later);
  }

  /** Sorts the items 0 to {@code count - 1}. Second keys are not negative. */
  public static TwoKeySort of(
      long[] firstKeys, IntUnaryOperator secondKeys, int count, Repeats repeats, Run run) {
    long[] keys = distinct(firstKeys, count, run);
    int[] items = ranks(firstKeys, count, keys, run);
    CountingSort sort = CountingSort.counted(keys.length, count, item -> items[item]);
    int[] starts = sort.starts();
    long[] sorted = new long[count];
    for (int item = 0; item < count; item++) {
      sorted[sort.place(items[item])] = (long) secondKeys.applyAsInt(item) << 32 | item;
    }
    for (int bucket = 0; bucket < keys.length; bucket++) {
      run.checkCancelled();
      Arrays.sort(sorted, starts[bucket], starts[bucket + 1]);
      for (int place = starts[bucket]; place < starts[bucket + 1]; place++) {
        items[place] = (int) sorted[place];
        if (place > starts[bucket] && sorted[place] >> 32 == sorted[place - 1] >> 32) {
          throw repeats.refusal(items[place - 1], items[place]);
        }
      }
    }
    return new TwoKeySort(keys, starts, items);
  }

  /** The distinct values among the first {@code count}, in increasing order. */
  public static long[] distinct(long[] values, int count, Run run) {
    long[] kept = Arrays.copyOf(values, count);
    int size = 0;
    // Sorting in pieces leaves time to cancel, and sorted pieces merge quickly.
    for (int from = 0; from < count; from += SORTED_AT_ONCE) {
      run.checkCancelled();
      size = keepDistinct(kept, from, Math.min(count, from + SORTED_AT_ONCE), size);
    }
    return Arrays.copyOf(kept, keepDistinct(kept, 0, size, 0));
  }

  private static int keepDistinct(long[] values, int from, int to, int place) {
    Arrays.sort(values, from, to);
    int end = place;
    for (int i = from; i < to; i++) {
      if (end == place || values[i] != values[end - 1]) {
        values[end++] = values[i];
      }
    }
    return end;
  }

  /** The place of each of the first {@code count} values among the sorted {@code keys}. */
  public static int[] ranks(long[] values, int count, long[] keys, Run run) {
    int[] ranks = new int[count];
    for (int i = 0; i < count; i++) {
      if ((i & CHECK_MASK) == 0) {
        run.checkCancelled();
      }
      boolean same = i > 0 && values[i] == values[i - 1];
      ranks[i] = same ? ranks[i - 1] : Arrays.binarySearch(keys, values[i]);
    }
    return ranks;
  }
}
