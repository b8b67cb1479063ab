package org.gibbsblocks.core.numerics;

import java.util.function.IntUnaryOperator;

/**
 * Gives items their places in the order of a small key, in time and memory linear in the items and
 * keys. Count every item's key, then ask for the places: items of one key keep the order of asking.
 */
public final class CountingSort {
  private final int[] starts;
  private int[] next = {};

  /** For keys from 0 to {@code keys - 1}. */
  public CountingSort(int keys) {
    starts = new int[keys + 1];
  }

  /** With the items 0 to {@code items - 1} counted. */
  public static CountingSort counted(int keys, int items, IntUnaryOperator keyOf) {
    CountingSort sort = new CountingSort(keys);
    for (int item = 0; item < items; item++) {
      sort.count(keyOf.applyAsInt(item));
    }
    sort.finishCounting();
    return sort;
  }

  public void count(int key) {
    starts[key + 1]++;
  }

  /** Gives the number of items. */
  public int finishCounting() {
    for (int key = 1; key < starts.length; key++) {
      starts[key] += starts[key - 1];
    }
    next = starts.clone();
    return starts[starts.length - 1];
  }

  /** Where each key's items start, and after the last key, where they end. */
  public int[] starts() {
    return starts;
  }

  /** The place of the next item with this key. */
  public int place(int key) {
    return next[key]++;
  }
}
