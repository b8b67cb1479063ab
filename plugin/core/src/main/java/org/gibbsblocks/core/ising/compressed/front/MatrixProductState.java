package org.gibbsblocks.core.ising.compressed.front;

import java.util.Arrays;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;

/**
 * A front: the sum over all rows on one side of a cut, as a function of the wires that cross it. It
 * is a product of one matrix a column, chosen by the state of that column's wires. Its overall sign
 * means nothing.
 *
 * @param tensors by column, each indexed [entry bond][state][exit bond] for a walk along the next
 *     row. Rows are walked in alternate directions.
 * @param ranks the size of the bond to the left of each column, and a last 1
 * @param logGrowth the log of what it was divided by in its last row
 * @param discarded the sum of the shares of squared norm that were cut in its last row
 */
public record MatrixProductState(
    double[][] tensors, int[] ranks, double logGrowth, double discarded) {
  /** The front beyond the first or last row. */
  public static MatrixProductState empty(int columns) {
    double[][] tensors = new double[columns][];
    int[] ranks = new int[columns + 1];
    Arrays.fill(tensors, new double[] {1});
    Arrays.fill(ranks, 1);
    return new MatrixProductState(tensors, ranks, 0, 0);
  }

  static boolean isRightward(int row) {
    return row % 2 == 0;
  }

  /** The most memory of one front. */
  static double bytes(CellGrid grid, int rank) {
    double bytes = 0;
    for (int column = 0; column < grid.columns; column++) {
      int nearest = Math.min(column + 1, grid.columns - column);
      double bond = Math.min(rank, Math.pow(grid.widestDown(), nearest));
      bytes += 28 + 8 * bond * bond * grid.widestDown();
    }
    return bytes;
  }

  double bytes() {
    return Arrays.stream(tensors).mapToDouble(tensor -> 28 + 8.0 * tensor.length).sum();
  }

  int rank() {
    return Arrays.stream(ranks).max().orElseThrow();
  }

  int entry(int column, boolean rightward) {
    return ranks[rightward ? column : column + 1];
  }

  /** A column's tensor for a walk against the direction that it is stored for. */
  double[] reversed(int column, boolean storedRightward) {
    double[] tensor = tensors[column];
    int entries = entry(column, storedRightward);
    int exits = entry(column, !storedRightward);
    int states = tensor.length / entries / exits;
    double[] reversed = new double[tensor.length];
    for (int entry = 0, from = 0; entry < entries; entry++) {
      for (int state = 0; state < states; state++) {
        for (int exit = 0; exit < exits; exit++) {
          reversed[(exit * states + state) * entries + entry] = tensor[from++];
        }
      }
    }
    return reversed;
  }

  /** The log of the sum of this front times the one that comes from the other side of its cut. */
  double logOverlap(MatrixProductState other, boolean storedRightward) {
    double[] carry = {1};
    double[] product = {};
    double log = 0;
    for (int step = 0; step < tensors.length; step++) {
      int column = storedRightward ? step : tensors.length - 1 - step;
      int entries = entry(column, storedRightward);
      int exits = entry(column, !storedRightward);
      int otherEntries = other.entry(column, storedRightward);
      int otherExits = other.entry(column, !storedRightward);
      int width = tensors[column].length / entries;
      product = SmallProducts.atLeast(product, otherEntries * width);
      SmallProducts.times(carry, tensors[column], product, otherEntries, entries, width);
      carry = SmallProducts.atLeast(carry, otherExits * exits);
      double[] facing = other.reversed(column, !storedRightward);
      SmallProducts.transposedTimes(
          facing, product, carry, otherExits, otherEntries * width / exits, exits);
      log += SmallProducts.rescale(carry, otherExits * exits);
    }
    return log + Math.log(Math.abs(carry[0]));
  }
}
