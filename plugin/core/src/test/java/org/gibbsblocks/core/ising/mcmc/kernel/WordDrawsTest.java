package org.gibbsblocks.core.ising.mcmc.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordDrawsTest {
  @ParameterizedTest
  @ValueSource(ints = {5, 200})
  void eachSiteIsUpWhereItsUniformNumberIsBelowItsProbability(int words) {
    Random random = new Random(1);
    long[] fractions = random.longs(5, 0, Long.MAX_VALUE).toArray();
    WordDraws draws = new WordDraws(WordDraws.table(fractions), words);
    UniformRandomProvider seeds = RandomStreams.of(2);
    long[] expected = new long[words];
    for (int word = 0; word < words; word++) {
      long sites = random.nextLong() | 0x5555555555555555L;
      long[] around = random.longs(4).toArray();
      draws.set(word, sites, around[0], around[1], around[2], around[3]);
      SplitMix64 generator = new SplitMix64(seeds.nextLong());
      long[] digits = LongStream.generate(generator::nextLong).limit(WordDraws.DIGITS).toArray();
      for (int site = 0; site < Long.SIZE; site++) {
        int bit = site;
        long uniform =
            Arrays.stream(digits).reduce(0, (sum, digit) -> 2 * sum + (digit >>> bit & 1));
        int up = (int) Arrays.stream(around).map(spins -> spins >>> bit & 1).sum();
        expected[word] |= uniform < fractions[up] ? sites & 1L << bit : 0;
      }
    }

    assertThat(draws.draw(words, RandomStreams.of(2))).isEqualTo(expected);
  }
}
