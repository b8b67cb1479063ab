package org.gibbsblocks.core.ising.mcmc.kernel;

import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.BulkGenerator;

/**
 * Draws the sites of a block of words, 64 to a word, each with the probability that its number of
 * neighbours up gives. A uniform number is compared with that probability digit by digit, and every
 * digit settles half of the sites that are still open. A word's digits come from a SplitMix64
 * generator of its own, so the first few can be taken for all words at once, in loops that are kept
 * small enough for the compiler to vectorise. One chain's scratch space.
 */
final class WordDraws {
  static final int MOST_WORDS = 256;
  static final int BYTES_PER_WORD = 72;
  static final int DIGITS = 63;

  /** After these, one word in nine is still open. */
  private static final int DIGITS_AT_ONCE = 9;

  private static final int FEWEST_WORDS_AT_ONCE = 32;
  private static final int COUNTS = 5;

  // The constants of SplitMix64.
  private static final long GAMMA = 0x9E3779B97F4A7C15L;
  private static final long FIRST_MIXER = 0xBF58476D1CE4E5B9L;
  private static final long SECOND_MIXER = 0x94D049BB133111EBL;

  private final long[] changes;

  // The sites with at least so many neighbours up.
  private final long[] one;
  private final long[] two;
  private final long[] three;
  private final long[] four;

  private final long[] open;
  private final long[] up;
  private final long[] seeds;
  private final long[] uniform;
  private final long[] digits;

  /** With a {@link #table}, for blocks of up to so many words. */
  WordDraws(long[] table, int words) {
    changes = table;
    one = new long[words];
    two = new long[words];
    three = new long[words];
    four = new long[words];
    open = new long[words];
    up = new long[words];
    seeds = new long[words];
    uniform = new long[words];
    digits = new long[words];
  }

  /**
   * From the probabilities for 0 to 4 neighbours up, as fractions of 2^63: at d x 5 + k, all ones
   * where the k-th neighbour changes binary digit d.
   */
  static long[] table(long[] fractions) {
    long[] table = new long[DIGITS * COUNTS];
    for (int count = 0; count < COUNTS; count++) {
      long change = fractions[count] ^ (count == 0 ? 0 : fractions[count - 1]);
      for (int digit = 0; digit < DIGITS; digit++) {
        table[digit * COUNTS + count] = -((change >>> (DIGITS - 1 - digit)) & 1);
      }
    }
    return table;
  }

  /** Sets the sites of a word that are to be drawn, and their four neighbours. */
  void set(int word, long sites, long a, long b, long c, long d) {
    long either = (a | b) & (c | d);
    long both = (a & b) | (c & d);
    one[word] = a | b | c | d;
    two[word] = either | both;
    three[word] = either & both;
    four[word] = a & b & c & d;
    open[word] = sites;
    up[word] = 0;
  }

  /** The sites that come out up, by word. It takes one random number a word. */
  long[] draw(int words, UniformRandomProvider random) {
    BulkGenerator.fill(random, seeds, words);
    int taken = words < FEWEST_WORDS_AT_ONCE ? 0 : DIGITS_AT_ONCE;
    for (int digit = 0; digit < taken; digit++) {
      drawDigit(digit, words);
      selectDigit(digit, words);
      compare(words);
    }
    for (int word = 0; word < words; word++) {
      if (open[word] != 0) {
        finish(word, taken);
      }
    }
    return up;
  }

  private void drawDigit(int digit, int words) {
    long step = (digit + 1) * GAMMA;
    for (int word = 0; word < words; word++) {
      uniform[word] = beginMix(seeds[word] + step);
    }
    for (int word = 0; word < words; word++) {
      uniform[word] = endMix(uniform[word]);
    }
  }

  private void selectDigit(int digit, int words) {
    int at = digit * COUNTS;
    long none = changes[at];
    long first = changes[at + 1],
        second = changes[at + 2],
        third = changes[at + 3],
        fourth = changes[at + 4];
    for (int word = 0; word < words; word++) {
      digits[word] =
          none
              ^ (one[word] & first)
              ^ (two[word] & second)
              ^ (three[word] & third)
              ^ (four[word] & fourth);
    }
  }

  private void compare(int words) {
    for (int word = 0; word < words; word++) {
      long digit = digits[word];
      long unsettled = open[word];
      long drawn = up[word];
      long settled = (digit ^ uniform[word]) & unsettled;
      up[word] = drawn | (settled & digit);
      open[word] = unsettled ^ settled;
    }
  }

  private void finish(int word, int from) {
    long unsettled = open[word];
    for (int place = from; unsettled != 0 && place < DIGITS; place++) {
      int at = place * COUNTS;
      long digit =
          changes[at]
              ^ (one[word] & changes[at + 1])
              ^ (two[word] & changes[at + 2])
              ^ (three[word] & changes[at + 3])
              ^ (four[word] & changes[at + 4]);
      long settled = (digit ^ endMix(beginMix(seeds[word] + (place + 1) * GAMMA))) & unsettled;
      up[word] |= settled & digit;
      unsettled ^= settled;
    }
  }

  private static long beginMix(long bits) {
    return (bits ^ (bits >>> 30)) * FIRST_MIXER;
  }

  private static long endMix(long bits) {
    long mixed = (bits ^ (bits >>> 27)) * SECOND_MIXER;
    return mixed ^ (mixed >>> 31);
  }
}
