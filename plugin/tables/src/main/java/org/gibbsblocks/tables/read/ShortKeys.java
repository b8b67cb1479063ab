package org.gibbsblocks.tables.read;

/**
 * The indices of keys of up to nine ASCII characters, each packed into a long beside its index.
 * Among a million names, finding one then waits for memory once, where a map of strings waits four
 * times.
 */
final class ShortKeys {
  /** What {@link #pack} gives for a key that does not fit. */
  static final long NONE = 0;

  private static final int LONGEST = 9;
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private long[] slots = new long[16];
  private int size;

  static long pack(String key) {
    long packed = NONE;
    for (int i = 0; i < key.length(); i++) {
      char next = key.charAt(i);
      if (i == LONGEST || next == 0 || next > 127) {
        return NONE;
      }
      packed = (packed << 7) | next;
    }
    return packed;
  }

  /** The index, or -1. */
  int find(long key) {
    int slot = slotOf(key);
    return slots[slot] == NONE ? -1 : (int) slots[slot + 1];
  }

  /** Reads every key's first slot before it looks at any, so that no load waits for another. */
  int[] findAll(long[] keys) {
    long[] first = new long[keys.length];
    for (int at = 0; at < keys.length; at++) {
      first[at] = slots[firstSlot(keys[at])];
    }
    int[] indices = new int[keys.length];
    for (int at = 0; at < keys.length; at++) {
      indices[at] = first[at] == NONE ? -1 : find(keys[at]);
    }
    return indices;
  }

  /** Adds a key that is new. */
  void put(long key, int index) {
    int slot = slotOf(key);
    size++;
    slots[slot] = key;
    slots[slot + 1] = index;
    if (4L * size > slots.length) {
      grow();
    }
  }

  void renumber(int[] newIndices) {
    for (int slot = 0; slot < slots.length; slot += 2) {
      if (slots[slot] != NONE) {
        slots[slot + 1] = newIndices[(int) slots[slot + 1]];
      }
    }
  }

  private int firstSlot(long key) {
    int mask = slots.length - 2;
    return (int) ((key * SPREAD) >>> Long.numberOfLeadingZeros(mask)) & mask;
  }

  private int slotOf(long key) {
    int mask = slots.length - 2;
    int slot = firstSlot(key);
    while (slots[slot] != key && slots[slot] != NONE) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    size = 0;
    for (int slot = 0; slot < old.length; slot += 2) {
      if (old[slot] != NONE) {
        put(old[slot], (int) old[slot + 1]);
      }
    }
  }
}
