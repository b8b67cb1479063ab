package org.gibbsblocks.core.sbm.model;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.gibbsblocks.core.sbm.SideSizes;

/**
 * What is known of some nodes. Node i has the entries {@code starts[i]} to {@code starts[i + 1] -
 * 1} of {@code blocks} and {@code shares}, and its shares add up to 1.
 *
 * @param out each node's propensity as a source; 1 without degree correction
 * @param in the same as a target
 */
public record Memberships(
    SideSizes nodes, int[] starts, int[] blocks, double[] shares, double[] out, double[] in) {
  /**
   * Brings these nodes, or -1, into the processor's cache. The result only keeps the loads alive.
   */
  public double prefetch(int[] wanted) {
    int[] entries = new int[wanted.length];
    double sum = 0;
    for (int at = 0; at < wanted.length; at++) {
      int node = Math.max(0, wanted[at]);
      entries[at] = starts[node];
      sum += in[node] + out[node];
    }
    for (int entry : entries) {
      sum += shares[entry] + blocks[entry];
    }
    return sum;
  }

  public boolean hasPropensities() {
    return DoubleStream.concat(Arrays.stream(out), Arrays.stream(in)).anyMatch(value -> value != 1);
  }
}
