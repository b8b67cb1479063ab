package org.gibbsblocks.core.numerics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RandomStreamsTest {
  @Test
  void everySeedAndIndexPairHasItsOwnRepeatableStream() {
    Set<Long> firstDraws = new HashSet<>();
    for (long seed = 0; seed < 100; seed++) {
      for (long index = 0; index < 100; index++) {
        firstDraws.add(RandomStreams.of(seed, index).nextLong());
      }
    }
    assertThat(firstDraws).hasSize(100 * 100).contains(RandomStreams.of(3, 4).nextLong());
  }
}
