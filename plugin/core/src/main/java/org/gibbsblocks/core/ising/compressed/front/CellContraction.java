package org.gibbsblocks.core.ising.compressed.front;

import java.util.Arrays;
import org.gibbsblocks.core.ising.compressed.grid.CellPattern;
import org.gibbsblocks.core.ising.compressed.grid.CellPattern.Leg;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;

/**
 * One step of a walk along a row: joins what is carried from the cells so far to a front's tensor
 * and to the cell's weights. The carry is indexed [outer][entry leg][the front's bond], where the
 * outer bond is that of the front on the row's other side.
 */
final class CellContraction {
  private final CellWeights model;

  /** The weights of the cell's joint states. */
  double[] weights = {};

  /** The carry times the front, indexed [outer][entry leg][near leg][bond]. */
  double[] product = {};

  /** That times the weights, indexed [outer][far leg][exit leg][bond]. */
  double[] result = {};

  CellContraction(CellWeights model) {
    this.model = model;
  }

  void weigh(int cell) {
    weights = SmallProducts.atLeast(weights, model.grid.pattern(cell).size);
    model.fill(cell, weights);
  }

  /** {@code above} says on which side of the row the front lies. */
  void contract(
      double[] carry, int outer, MatrixProductState front, boolean above, int row, int column) {
    boolean rightward = MatrixProductState.isRightward(row);
    int cell = row * model.grid.columns + column;
    CellPattern pattern = model.grid.pattern(cell);
    Leg entry = pattern.entry(rightward);
    Leg exit = pattern.entry(!rightward);
    Leg near = pattern.facing(above);
    Leg far = pattern.facing(!above);
    int bond = front.entry(column, !rightward);
    int productRow = entry.size() * near.size() * bond;
    int resultRow = far.size() * exit.size() * bond;
    product = SmallProducts.atLeast(product, outer * productRow);
    result =
        SmallProducts.atLeast(result, LowRankFactors.room(outer * far.size(), exit.size() * bond));
    SmallProducts.times(
        carry,
        front.tensors()[column],
        product,
        outer * entry.size(),
        front.entry(column, rightward),
        near.size() * bond);
    weigh(cell);
    Arrays.fill(result, 0, outer * resultRow, 0);
    for (int joint = 0; joint < pattern.size; joint++) {
      int from = (entry.index()[joint] * near.size() + near.index()[joint]) * bond;
      int to = (far.index()[joint] * exit.size() + exit.index()[joint]) * bond;
      addBlock(weights[joint], product, from, productRow, result, to, resultRow, outer, bond);
    }
  }

  /** Adds a multiple of a block of one matrix to a block of another. */
  static void addBlock(
      double factor,
      double[] source,
      int from,
      int sourceRow,
      double[] target,
      int to,
      int targetRow,
      int rows,
      int columns) {
    // One flat loop, as setting up an inner one would cost more than its few turns.
    for (int left = rows * columns, column = 0; left > 0; left--) {
      target[to + column] += factor * source[from + column];
      if (++column == columns) {
        column = 0;
        from += sourceRow;
        to += targetRow;
      }
    }
  }
}
