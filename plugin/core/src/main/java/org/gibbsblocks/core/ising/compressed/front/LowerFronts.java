package org.gibbsblocks.core.ising.compressed.front;

import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * The front below each row, made in one pass from the last row up and then read from the first row
 * down. Once they fill a budget, only one in every √rows is kept, and the others are made again
 * from it. That costs at most one more pass and changes no result.
 */
public final class LowerFronts {
  public static final double BUDGET = 256e6;

  private final RowAbsorption absorption;
  private final @Nullable MatrixProductState[] kept;

  /** The fronts that were made again, from row {@link #remadeFrom} on. */
  private MatrixProductState[] remade = {};

  private int remadeFrom;

  public LowerFronts(CellGrid grid, RowAbsorption absorption, double budget, String task, Run run) {
    this.absorption = absorption;
    kept = new MatrixProductState[grid.rows + 1];
    int spacing = spacing(grid);
    MatrixProductState front = MatrixProductState.empty(grid.columns);
    kept[grid.rows] = front;
    double bytes = 0;
    for (int row = grid.rows - 1; row >= 0; row--) {
      run.progress(1 - (row + 1.0) / grid.rows, task);
      front = absorption.absorb(front, row, false);
      bytes += front.bytes();
      if (bytes <= budget || row % spacing == 0) {
        kept[row] = front;
      }
    }
  }

  static double bytes(CellGrid grid, int rank) {
    double front = MatrixProductState.bytes(grid, rank);
    return Math.min((grid.rows + 1) * front, BUDGET + (2 * spacing(grid) + 2) * front);
  }

  /** The sum over this row and all below it. */
  public MatrixProductState from(int row, Run run) {
    MatrixProductState front = kept[row];
    if (front != null) {
      return front;
    }
    if (row < remadeFrom || row >= remadeFrom + remade.length) {
      int checkpoint = row;
      while (front == null) {
        front = kept[++checkpoint];
      }
      remade = new MatrixProductState[checkpoint - row];
      remadeFrom = row;
      for (int next = checkpoint - 1; next >= row; next--) {
        run.checkCancelled();
        front = absorption.absorb(front, next, false);
        remade[next - row] = front;
      }
    }
    return remade[row - remadeFrom];
  }

  private static int spacing(CellGrid grid) {
    return (int) Math.ceil(Math.sqrt(grid.rows));
  }
}
