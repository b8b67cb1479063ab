package org.gibbsblocks.core.ising.compressed.front;

import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;

/**
 * Takes a front over one row, a site at a time, and cuts it after each: the boundary-MPS method
 * (Verstraete and Cirac 2004) in the zip-up form of Stoudenmire and White (2010). A walk leaves its
 * tensors orthonormal, as the next walk needs them on its way back. With q states, 4 neighbours and
 * rank k a site costs about 5 q² k³ multiplications.
 */
public final class RowAbsorption {
  private final CellGrid grid;
  private final TruncationMetric metric;
  private final Truncation truncation;
  private final CellContraction contraction;
  private final LowRankFactors factors = new LowRankFactors();

  public RowAbsorption(CellWeights weights, TruncationMetric metric, Truncation truncation) {
    this.metric = metric;
    this.truncation = truncation;
    grid = weights.grid;
    contraction = new CellContraction(weights);
  }

  /** The front on the other side of the row. */
  public MatrixProductState absorb(MatrixProductState front, int row, boolean downward) {
    boolean rightward = MatrixProductState.isRightward(row);
    double[][] tensors = new double[grid.columns][];
    int[] ranks = new int[grid.columns + 1];
    ranks[rightward ? 0 : grid.columns] = 1;
    double[] carry = {1};
    int outer = 1;
    double logGrowth = 0;
    double discarded = 0;
    for (int step = 0; step < grid.columns; step++) {
      int column = rightward ? step : grid.columns - 1 - step;
      int cell = row * grid.columns + column;
      contraction.contract(carry, outer, front, downward, row, column);
      int far = grid.pattern(cell).facing(!downward).size();
      int exit = grid.pattern(cell).entry(!rightward).size();
      int bond = front.entry(column, !rightward);
      int farLeg = CellGrid.downLeg(downward ? cell : cell - grid.columns);
      int exitLeg = CellGrid.rightLeg(rightward ? cell : cell - 1);
      double[] matrix = contraction.result;
      if (far > 1) {
        metric.apply(farLeg, downward, matrix, outer * far * exit * bond, exit * bond);
      }
      if (exit > 1) {
        metric.apply(exitLeg, rightward, matrix, outer * far * exit * bond, bond);
      }
      factors.factor(matrix, outer * far, exit * bond, truncation);
      tensors[column] = tensor(outer, far);
      carry = factors.coefficients;
      if (far > 1) {
        metric.undo(farLeg, downward, tensors[column], tensors[column].length, outer);
      }
      if (exit > 1) {
        metric.undo(exitLeg, rightward, carry, factors.rank * exit * bond, bond);
      }
      outer = factors.rank;
      ranks[rightward ? column + 1 : column] = outer;
      logGrowth += factors.logNorm;
      discarded += factors.discarded;
    }
    return new MatrixProductState(tensors, ranks, logGrowth, discarded);
  }

  private double[] tensor(int outer, int states) {
    double[] basis = factors.basis;
    double[] tensor = new double[factors.rank * states * outer];
    for (int first = 0; first < tensor.length; first += states * outer) {
      for (int state = 0; state < states; state++) {
        for (int bond = 0; bond < outer; bond++) {
          tensor[first + state * outer + bond] = basis[first + bond * states + state];
        }
      }
    }
    return tensor;
  }
}
