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
  public boolean hasPropensities() {
    return DoubleStream.concat(Arrays.stream(out), Arrays.stream(in)).anyMatch(value -> value != 1);
  }
}
