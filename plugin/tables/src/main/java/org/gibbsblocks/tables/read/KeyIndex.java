package org.gibbsblocks.tables.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gibbsblocks.tables.data.Keys;

/** Numbers keys from 0 in the order they are first seen. */
public final class KeyIndex {
  /** About what one short key takes, for memory claims. */
  public static final int BYTES_PER_KEY = 120;

  private static final int KEYS_BETWEEN_PAUSES = 4096;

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

  /** {@link #find} for many keys, whose waits for memory overlap. */
  public int[] findAll(String[] wanted) {
    long[] packed = new long[wanted.length];
    Arrays.setAll(packed, at -> ShortKeys.pack(wanted[at]));
    int[] indices = shortKeys.findAll(packed);
    for (int at = 0; at < wanted.length; at++) {
      if (packed[at] == ShortKeys.NONE) {
        indices[at] = find(wanted[at]);
      }
    }
    return indices;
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
    return sort(() -> {});
  }

  /** The same for millions of keys, with a {@code pause} now and then to check for cancelling. */
  public int[] sort(Runnable pause) {
    record Entry(double size, String key, int index) {}
    // Numbers are first put nearly in order as primitives, which leaves the full sort little to do.
    double[] sizes = keys.stream().mapToDouble(Keys::size).toArray();
    long[] rough = new long[sizes.length];
    Arrays.setAll(
        rough, index -> (long) Float.floatToIntBits((float) sizes[index]) << Integer.SIZE | index);
    Arrays.sort(rough);
    Entry[] entries =
        Arrays.stream(rough)
            .mapToInt(both -> (int) both)
            .mapToObj(index -> new Entry(sizes[index], keys.get(index), index))
            .toArray(Entry[]::new);
    Arrays.sort(
        entries,
        (one, other) -> {
          if (one.index() % KEYS_BETWEEN_PAUSES == 0) {
            pause.run();
          }
          int bySize = Double.compare(one.size(), other.size());
          return bySize != 0 ? bySize : one.key().compareTo(other.key());
        });
    int[] renumbered = new int[entries.length];
    for (int rank = 0; rank < renumbered.length; rank++) {
      renumbered[entries[rank].index()] = rank;
      keys.set(rank, entries[rank].key());
    }
    shortKeys.renumber(renumbered);
    longKeys.replaceAll((key, index) -> renumbered[index]);
    return renumbered;
  }
}
