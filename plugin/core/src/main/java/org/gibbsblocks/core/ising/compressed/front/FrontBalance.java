package org.gibbsblocks.core.ising.compressed.front;

import org.gibbsblocks.core.ising.compressed.grid.CellGrid;

/**
 * Finds where the fronts from above and from below favour different states. There each is about to
 * cut what the other needs. Tilting the norm against the difference is a gradient step on the
 * product of the two norms, which is convex in the tilts and least where the fronts look alike.
 */
public final class FrontBalance implements TwoWayPass.Observer {
  private final CellGrid grid;
  private final TruncationMetric metric;

  /** By site x states + state: its share of the squared norm from below, less that from above. */
  private final double[] differences;

  public FrontBalance(CellGrid grid, TruncationMetric metric) {
    this.grid = grid;
    this.metric = metric;
    differences = new double[grid.graph.sites() * grid.states];
  }

  @Override
  public void cut(MatrixProductState above, int row, MatrixProductState below) {
    addShares(above, row, true, MatrixProductState.isRightward(row + 1));
    addShares(below, row, false, MatrixProductState.isRightward(row));
  }

  public TruncationMetric stepped(double step) {
    return metric.tilted(differences, step);
  }

  /** All tensors ahead of the walk are orthonormal, so only those behind it need summing. */
  private void addShares(MatrixProductState front, int row, boolean above, boolean rightward) {
    double[] density = {1};
    for (int step = 0; step < grid.columns; step++) {
      int column = rightward ? step : grid.columns - 1 - step;
      int cell = row * grid.columns + column;
      int entries = front.entry(column, rightward);
      int exits = front.entry(column, !rightward);
      double[] tensor = front.tensors()[column].clone();
      int size = tensor.length / entries / exits;
      metric.apply(CellGrid.downLeg(cell), above, tensor, tensor.length, exits);
      double[] product = new double[tensor.length];
      SmallProducts.times(density, tensor, product, entries, entries, size * exits);
      int site = grid.site(cell);
      int[] wires = grid.wires(CellGrid.downLeg(cell));
      int wire = CellGrid.indexOf(wires, wires.length, site);
      if (wire >= 0) {
        int stride = exits * (int) Math.pow(grid.states, wire);
        for (int block = 0; block < tensor.length / stride; block++) {
          double share = 0;
          for (int at = block * stride; at < (block + 1) * stride; at++) {
            share += tensor[at] * product[at];
          }
          differences[site * grid.states + block % grid.states] += above ? -share : share;
        }
      }
      density = new double[exits * exits];
      SmallProducts.transposedTimes(tensor, product, density, exits, entries * size, exits);
    }
  }
}
