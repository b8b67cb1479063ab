package org.gibbsblocks.core.ising.compressed.front;

import java.util.Arrays;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellPattern;
import org.gibbsblocks.core.ising.compressed.grid.CellPattern.Leg;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;

/** Sums one row between the fronts from above and below, with nothing cut. */
public final class RowSandwich {
  /** Takes the law of a cell's joint states. */
  public interface LawSink {
    void accept(int cell, double[] probabilities);
  }

  private final CellGrid grid;
  private final CellContraction contraction;

  /** Each cell's {@link CellContraction#product}, for the way back. */
  private final double[][] products;

  private double[] carry = {1};
  private double[] beyond = {};
  private double[] before = {};

  RowSandwich(CellWeights weights) {
    grid = weights.grid;
    contraction = new CellContraction(weights);
    products = new double[grid.columns][0];
  }

  /** The log of the sum. */
  double logSum(MatrixProductState above, int row, MatrixProductState below) {
    boolean rightward = MatrixProductState.isRightward(row);
    double log = 0;
    carry[0] = 1;
    for (int step = 0; step < grid.columns; step++) {
      int column = rightward ? step : grid.columns - 1 - step;
      CellPattern pattern = grid.pattern(row * grid.columns + column);
      int outer = below.entry(column, rightward);
      int next = below.entry(column, !rightward);
      int width = pattern.entry(!rightward).size() * above.entry(column, !rightward);
      contraction.product = products[column];
      contraction.contract(carry, outer, above, true, row, column);
      products[column] = contraction.product;
      carry = SmallProducts.atLeast(carry, next * width);
      SmallProducts.transposedTimes(
          below.tensors()[column],
          contraction.result,
          carry,
          next,
          outer * pattern.down.size(),
          width);
      log += SmallProducts.rescale(carry, next * width);
    }
    return log + Math.log(Math.abs(carry[0]));
  }

  /** Walks back over the row that was just summed, and finds each cell's law. */
  public void laws(MatrixProductState above, int row, MatrixProductState below, LawSink sink) {
    boolean rightward = MatrixProductState.isRightward(row);
    carry[0] = 1;
    for (int step = grid.columns - 1; step >= 0; step--) {
      int column = rightward ? step : grid.columns - 1 - step;
      int cell = row * grid.columns + column;
      CellPattern pattern = grid.pattern(cell);
      Leg entry = pattern.entry(rightward);
      Leg exit = pattern.entry(!rightward);
      int outer = below.entry(column, rightward);
      int bond = above.entry(column, !rightward);
      int beforeRow = entry.size() * pattern.up.size() * bond;
      int beyondRow = pattern.down.size() * exit.size() * bond;
      beyond = SmallProducts.atLeast(beyond, outer * beyondRow);
      before = SmallProducts.atLeast(before, outer * beforeRow);
      SmallProducts.times(
          below.tensors()[column],
          carry,
          beyond,
          outer * pattern.down.size(),
          below.entry(column, !rightward),
          exit.size() * bond);
      Arrays.fill(before, 0, outer * beforeRow, 0);
      contraction.weigh(cell);
      double[] law = contraction.weights;
      double total = 0;
      for (int joint = 0; joint < pattern.size; joint++) {
        int to = (entry.index()[joint] * pattern.up.size() + pattern.up.index()[joint]) * bond;
        int from = (pattern.down.index()[joint] * exit.size() + exit.index()[joint]) * bond;
        law[joint] *=
            passBack(law[joint], products[column], from, beyondRow, to, beforeRow, outer, bond);
        total += law[joint];
      }
      for (int joint = 0; joint < pattern.size; joint++) {
        law[joint] /= total;
      }
      sink.accept(cell, law);
      int previous = above.entry(column, rightward);
      carry = SmallProducts.atLeast(carry, outer * entry.size() * previous);
      SmallProducts.timesTransposed(
          before,
          above.tensors()[column],
          carry,
          outer * entry.size(),
          pattern.up.size() * bond,
          previous);
      SmallProducts.rescale(carry, outer * entry.size() * previous);
    }
  }

  /**
   * Adds one joint state's block to {@link #before}, and gives the sum of all around that state.
   */
  private double passBack(
      double weight,
      double[] product,
      int from,
      int beyondRow,
      int to,
      int beforeRow,
      int rows,
      int columns) {
    double[] source = beyond;
    double[] target = before;
    double sum = 0;
    for (int left = rows * columns, column = 0; left > 0; left--) {
      sum += source[from + column] * product[to + column];
      target[to + column] += weight * source[from + column];
      if (++column == columns) {
        column = 0;
        from += beyondRow;
        to += beforeRow;
      }
    }
    return sum;
  }
}
