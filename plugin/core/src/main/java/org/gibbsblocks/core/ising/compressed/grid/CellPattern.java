package org.gibbsblocks.core.ising.compressed.grid;

import java.util.Arrays;

/**
 * The joint states of the sites that one cell sees, and what each means on the cell's four legs.
 * Cells that are wired alike share one pattern.
 */
public final class CellPattern {
  /** The joint state of the sites on one side: its number for each joint state of the cell. */
  public record Leg(int size, int[] index) {}

  public final int size;
  public final Leg left;
  public final Leg up;
  public final Leg right;
  public final Leg down;

  /** The state of the cell's own site; of size 1 in a hole. */
  public final Leg own;

  /** For each edge that the cell weighs, the states of its two ends. */
  public final Leg[] edges;

  /**
   * @param wiring which of the sites are the cell's own, on its left, upper, right and lower leg,
   *     and then at the ends of each edge
   */
  CellPattern(int states, int sites, int[][] wiring) {
    size = power(states, sites);
    Leg[] legs = Arrays.stream(wiring).map(seen -> leg(states, seen)).toArray(Leg[]::new);
    own = legs[0];
    left = legs[1];
    up = legs[2];
    right = legs[3];
    down = legs[4];
    edges = Arrays.copyOfRange(legs, 5, legs.length);
  }

  /** The leg by which a walk along the row comes in. */
  public Leg entry(boolean rightward) {
    return rightward ? left : right;
  }

  /** The leg that meets the front from above or from below. */
  public Leg facing(boolean above) {
    return above ? up : down;
  }

  private Leg leg(int states, int[] seen) {
    int[] index = new int[size];
    for (int wire = 0; wire < seen.length; wire++) {
      int from = power(states, seen[wire]);
      int to = power(states, wire);
      for (int joint = 0; joint < size; joint++) {
        index[joint] += joint / from % states * to;
      }
    }
    return new Leg(power(states, seen.length), index);
  }

  private static int power(int base, int exponent) {
    return (int) Math.pow(base, exponent);
  }
}
