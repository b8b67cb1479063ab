package org.gibbsblocks.core.chain.learn;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Positions of a sequence whose states must be summed over together.
 *
 * @param position that of the first, counted from 0
 * @param window the states before the first, or {@link #RING} for a whole ring
 * @param cells a state or a gap for each position
 */
record UnobservedStretch(int position, int window, int[] cells, double frequency) {
  static final int RING = -1;

  /** Is told of a position whose state is known, with all those that it depends on. */
  interface KnownEdges {
    void accept(int position, int edge, double frequency);
  }

  /** A whole chain in which nothing is observed. */
  static UnobservedStretch unobserved(int length, boolean ring, double frequency) {
    int[] gaps = new int[length];
    Arrays.fill(gaps, ObservedSequences.GAP);
    return new UnobservedStretch(0, ring ? RING : 0, gaps, frequency);
  }

  /**
   * Cuts the sequences wherever {@code order} states in a row are known, as these hide the past.
   */
  static List<UnobservedStretch> cut(
      ObservedSequences data, int order, boolean ring, KnownEdges known) {
    record Key(int position, int window, IntBuffer cells) {}
    Map<Key, Double> merged = new LinkedHashMap<>();
    int windows = (int) Math.pow(data.states(), order);
    for (int sequence = 0; sequence < data.count(); sequence++) {
      int[] cells =
          Arrays.copyOfRange(data.cells(), data.starts()[sequence], data.starts()[sequence + 1]);
      double frequency = data.frequencies()[sequence];
      if (ring && Arrays.stream(cells).anyMatch(cell -> cell == ObservedSequences.GAP)) {
        merged.merge(new Key(0, RING, IntBuffer.wrap(cells)), frequency, Double::sum);
        continue;
      }
      int window = 0;
      for (int t = cells.length - order; ring && t < cells.length; t++) {
        window = window * data.states() + cells[t];
      }
      for (int t = 0; t < cells.length; ) {
        int from = t;
        int before = window;
        int needed = 0;
        do {
          needed = cells[t] == ObservedSequences.GAP ? order : needed - 1;
          window = (window * data.states() + Math.max(0, cells[t++])) % windows;
        } while (needed > 0 && t < cells.length);
        if (cells[from] == ObservedSequences.GAP) {
          IntBuffer part = IntBuffer.wrap(Arrays.copyOfRange(cells, from, t));
          merged.merge(new Key(from, before, part), frequency, Double::sum);
        } else {
          known.accept(from, before * data.states() + cells[from], frequency);
        }
      }
    }
    List<UnobservedStretch> stretches = new ArrayList<>();
    merged.forEach(
        (key, times) ->
            stretches.add(
                new UnobservedStretch(key.position, key.window, key.cells.array(), times)));
    return stretches;
  }
}
