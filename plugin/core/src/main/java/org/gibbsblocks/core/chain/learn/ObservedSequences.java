package org.gibbsblocks.core.chain.learn;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Sequences that all begin at the chain's first position, one after another.
 *
 * @param starts where each sequence begins in {@code cells}, and where the last ends
 * @param cells a state or {@link #GAP} for each position
 * @param measurements for each position, where numbers were observed in place of states; else empty
 * @param frequencies how often each sequence was observed
 */
public record ObservedSequences(
    int states, int[] starts, int[] cells, double[] measurements, double[] frequencies) {
  public static final int GAP = -1;

  /** Throws {@link IllegalArgumentException} where the parts do not fit together. */
  public ObservedSequences {
    int count = frequencies.length;
    boolean fit =
        count > 0
            && starts.length == count + 1
            && starts[0] == 0
            && starts[count] == cells.length
            && IntStream.range(0, count).allMatch(i -> starts[i] < starts[i + 1])
            && (measurements.length == 0 || measurements.length == cells.length)
            && Arrays.stream(measurements).allMatch(Double::isFinite)
            && Arrays.stream(cells).allMatch(cell -> cell >= GAP && cell < states)
            && Arrays.stream(frequencies).allMatch(times -> times > 0 && Double.isFinite(times));
    if (!fit) {
      throw new IllegalArgumentException("The sequences' arrays do not fit together");
    }
  }

  public int count() {
    return frequencies.length;
  }

  public int length(int sequence) {
    return starts[sequence + 1] - starts[sequence];
  }

  public int longest() {
    return IntStream.range(0, count()).map(this::length).max().orElseThrow();
  }

  public boolean hasGaps() {
    return Arrays.stream(cells).anyMatch(cell -> cell == GAP);
  }

  /** The number of observed positions, each counted with its frequency. */
  public double observations() {
    return fullCounts(0, 1)[0];
  }

  /**
   * How often each run of {@code order + 1} states was seen without a gap; the newest is lowest.
   */
  public double[] fullCounts(int order) {
    return fullCounts(order, (int) Math.pow(states, order + 1));
  }

  private double[] fullCounts(int order, int size) {
    double[] counts = new double[size];
    for (int sequence = 0; sequence < count(); sequence++) {
      long cell = 0;
      for (int i = starts[sequence], seen = 0; i < starts[sequence + 1]; i++) {
        seen = cells[i] == GAP ? 0 : seen + 1;
        cell = (cell * states + Math.max(0, cells[i])) % size;
        counts[(int) cell] += seen > order ? frequencies[sequence] : 0;
      }
    }
    return counts;
  }
}
