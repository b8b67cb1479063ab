package org.gibbsblocks.tables.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers keys from 0 in the order they are first seen. */
public final class KeyIndex {
  /** About what one short key takes, for memory claims. */
  public static final int BYTES_PER_KEY = 120;

  private final ShortKeys shortKeys = new ShortKeys();
  private final Map<String, Integer> longKeys = new HashMap<>();
  private final List<String> keys = new ArrayList<>();

  /** The key's index, a new one where the key is new. */
  public int add(String key) {
    int known = find(key);
    if (known >= 0) {
      return known;
    }
    put(key, keys.size());
    keys.add(key);
    return keys.size() - 1;
  }

  /** The key's index, or -1. */
  public int find(String key) {
    long packed = ShortKeys.pack(key);
    return packed == ShortKeys.NONE ? longKeys.getOrDefault(key, -1) : shortKeys.find(packed);
  }

  private void put(String key, int index) {
    long packed = ShortKeys.pack(key);
    if (packed == ShortKeys.NONE) {
      longKeys.put(key, index);
    } else {
      shortKeys.put(packed, index);
    }
  }

  public int size() {
    return keys.size();
  }

  public List<String> keys() {
    return Collections.unmodifiableList(keys);
  }

  /** Renumbers the keys in {@link Keys#ORDER}, and gives the new index of each old one. */
  public int[] sort() {
    record Entry(double size, String key, int index) {}
    List<Entry> entries = new ArrayList<>(keys.size());
    for (String key : keys) {
      entries.add(new Entry(Keys.size(key), key, entries.size()));
    }
    entries.sort(Comparator.comparingDouble(Entry::size).thenComparing(Entry::key));
    int[] renumbered = new int[keys.size()];
    for (int rank = 0; rank < renumbered.length; rank++) {
      Entry entry = entries.get(rank);
      renumbered[entry.index()] = rank;
      keys.set(rank, entry.key());
      put(entry.key(), rank);
    }
    return renumbered;
  }
}
