package org.gibbsblocks.core.numerics;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/**
 * The generator of {@link RandomStreams}, with loops that give what many single calls would. They
 * run on a local copy, whose state the compiler keeps in registers, and so take half the time. Each
 * takes a generator that {@link RandomStreams} gave.
 */
public final class BulkGenerator extends XoShiRo256PlusPlus {
  /** A chance is a fraction of 2 to this power. */
  public static final int CHANCE_BITS = 62;

  /** A long gives two ints, the lower half first. */
  private boolean hasHalfLeft;

  BulkGenerator(long first, long second, long third, long fourth) {
    super(first, second, third, fourth);
  }

  /** The next {@code count} longs. */
  public static void fill(UniformRandomProvider random, long[] into, int count) {
    BulkGenerator local = copyOf(random);
    for (int k = 0; k < count; k++) {
      into[k] = local.next();
    }
    local.handBack(random);
  }

  /** The next ints below a bound of at least 2. */
  public static void fill(UniformRandomProvider random, int bound, int[] into) {
    int done = 0;
    // A power of two takes the top bits of an int, and rejects none.
    if (Integer.bitCount(bound) == 1) {
      if (((BulkGenerator) random).hasHalfLeft && into.length > 0) {
        into[done++] = random.nextInt(bound);
      }
      int shift = Integer.numberOfLeadingZeros(bound - 1);
      BulkGenerator local = copyOf(random);
      int pairs = (into.length - done) / 2;
      for (int k = 0; k < pairs; k++) {
        long pair = local.next();
        into[done + 2 * k] = (int) pair >>> shift;
        into[done + 2 * k + 1] = (int) (pair >>> Integer.SIZE) >>> shift;
      }
      done += 2 * pairs;
      local.handBack(random);
    }
    for (; done < into.length; done++) {
      into[done] = random.nextInt(bound);
    }
  }

  /**
   * Lists each of {@code size} indices from {@code from} on with its chance, where {@code allowed},
   * which counts from 0, is 1 and not 0. It takes a long for each, and gives how many it listed.
   */
  public static int select(
      UniformRandomProvider random, long[] chances, int from, int[] allowed, int size, int[] into) {
    BulkGenerator local = copyOf(random);
    int count = 0;
    for (int k = 0; k < size; k++) {
      into[count] = from + k;
      long margin = (local.next() >>> (Long.SIZE - CHANCE_BITS)) - chances[from + k];
      count += allowed[k] & (int) (margin >>> 63);
    }
    local.handBack(random);
    return count;
  }

  @Override
  public int nextInt() {
    hasHalfLeft = !hasHalfLeft;
    return super.nextInt();
  }

  private static BulkGenerator copyOf(UniformRandomProvider random) {
    BulkGenerator own = (BulkGenerator) random;
    return new BulkGenerator(own.state0, own.state1, own.state2, own.state3);
  }

  private void handBack(UniformRandomProvider random) {
    BulkGenerator own = (BulkGenerator) random;
    own.state0 = state0;
    own.state1 = state1;
    own.state2 = state2;
    own.state3 = state3;
  }
}
