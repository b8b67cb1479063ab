package org.gibbsblocks.core.numerics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;
import org.junit.jupiter.api.Test;

class BulkGeneratorTest {
  @Test
  void loopsInAnyOrderGiveWhatTheLibrarysSingleCallsGive() {
    UniformRandomProvider bulk = new BulkGenerator(1, -2, 3, -4);
    UniformRandomProvider plain = new XoShiRo256PlusPlus(1, -2, 3, -4);
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      int size = random.nextInt(10);
      long[] longs = new long[size];
      BulkGenerator.fill(bulk, longs, size);
      assertThat(longs).isEqualTo(LongStream.generate(plain::nextLong).limit(size).toArray());

      int bound = 2 + random.nextInt(8);
      int[] ints = new int[size];
      BulkGenerator.fill(bulk, bound, ints);
      assertThat(ints).isEqualTo(IntStream.range(0, size).map(k -> plain.nextInt(bound)).toArray());

      long[] chances = random.longs(size + 3, 0, 1L << BulkGenerator.CHANCE_BITS).toArray();
      int[] allowed = random.ints(size, 0, 2).toArray();
      int count = BulkGenerator.select(bulk, chances, 3, allowed, size, ints);
      assertThat(Arrays.copyOf(ints, count))
          .isEqualTo(
              IntStream.range(3, size + 3)
                  .filter(k -> plain.nextLong() >>> 2 < chances[k] && allowed[k - 3] == 1)
                  .toArray());
    }
  }
}
