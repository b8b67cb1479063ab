package org.gibbsblocks.core.sbm.internal.spectral;

import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;

/**
 * A dense matrix cut to 16 bits a number, or about two digits. Multiplying by a large network reads
 * its rows at random, so the time goes with their size; a coarse start needs no more digits.
 */
final class RoundedRows {
  static final int NUMBERS_A_WORD = 4;

  private static final int ENTRIES_AT_ONCE = 512;

  private final long[] words;
  private final int wordsARow;

  /** {@code width} is a multiple of four. */
  RoundedRows(double[] dense, int width) {
    wordsARow = width / NUMBERS_A_WORD;
    words = new long[dense.length / NUMBERS_A_WORD];
    for (int word = 0, at = 0; word < words.length; word++, at += NUMBERS_A_WORD) {
      words[word] =
          pack(dense[at])
              | pack(dense[at + 1]) << 16
              | pack(dense[at + 2]) << 32
              | pack(dense[at + 3]) << 48;
    }
  }

  /** Adds the rows {@code from} to {@code to - 1} of matrix times this to those of the product. */
  void addProduct(Adjacency matrix, int from, int to, double[] product) {
    int[] starts = matrix.starts();
    long[] fetched = new long[ENTRIES_AT_ONCE];
    for (int node = from, first = starts[from]; first < starts[to]; first += ENTRIES_AT_ONCE) {
      int end = Math.min(starts[to], first + ENTRIES_AT_ONCE);
      int firstNode = node;
      for (int word = 0; word < wordsARow; word++) {
        // A loop without branches lets the processor wait for many rows at once.
        for (int entry = first; entry < end; entry++) {
          fetched[entry - first] = words[matrix.neighbours()[entry] * wordsARow + word];
        }
        node = firstNode - 1;
        for (int entry = first; entry < end; entry = starts[node + 1]) {
          node++;
          int at = (node * wordsARow + word) * NUMBERS_A_WORD;
          addRun(matrix, entry, Math.min(end, starts[node + 1]), fetched, first, product, at);
        }
      }
    }
  }

  private static void addRun(
      Adjacency matrix, int from, int to, long[] fetched, int offset, double[] product, int at) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    for (int entry = from; entry < to; entry++) {
      long word = fetched[entry - offset];
      float value = (float) matrix.value(entry);
      a += value * unpack(word);
      b += value * unpack(word >> 16);
      c += value * unpack(word >> 32);
      d += value * unpack(word >> 48);
    }
    product[at] += a;
    product[at + 1] += b;
    product[at + 2] += c;
    product[at + 3] += d;
  }

  private static long pack(double number) {
    return (Float.floatToRawIntBits((float) number) + 0x8000L) >> 16 & 0xFFFF;
  }

  private static float unpack(long bits) {
    return Float.intBitsToFloat((int) bits << 16);
  }
}
