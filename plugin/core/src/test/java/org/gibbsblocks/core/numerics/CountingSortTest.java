package org.gibbsblocks.core.numerics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CountingSortTest {
  @Test
  void placesItemsAsAStableSortWould() {
    int[] keys = new Random(1).ints(200, 1, 12).toArray();
    CountingSort sort = CountingSort.counted(14, keys.length, item -> keys[item]);
    Integer[] order = new Integer[keys.length];
    for (int item = 0; item < keys.length; item++) {
      order[sort.place(keys[item])] = item;
    }
    assertThat(order)
        .containsExactlyElementsOf(
            IntStream.range(0, keys.length)
                .boxed()
                .sorted(Comparator.comparing(item -> keys[item]))
                .toList());
    assertThat(sort.starts()).startsWith(0, 0).endsWith(200, 200, 200);
  }
}
