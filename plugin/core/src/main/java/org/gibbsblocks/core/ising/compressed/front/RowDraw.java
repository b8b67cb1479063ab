package org.gibbsblocks.core.ising.compressed.front;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellPattern;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;

/** Draws one row from left to right, given the rows above it and the front below it. */
public final class RowDraw {
  /** The least probability of a state, so that every configuration can be proposed. */
  private static final double FLOOR = 1e-13;

  /**
   * What all draws of a row share, by column.
   *
   * @param tensors the front's, indexed [left bond][state][right bond]
   */
  public record Tables(double[][] weights, double[][] tensors, int[] ranks) {
    public static Tables of(CellWeights model, MatrixProductState below, int row) {
      int columns = model.grid.columns;
      double[][] weights = new double[columns][];
      double[][] tensors = new double[columns][];
      for (int column = 0; column < columns; column++) {
        weights[column] = new double[model.grid.pattern(row * columns + column).size];
        model.fill(row * columns + column, weights[column]);
        tensors[column] =
            MatrixProductState.isRightward(row)
                ? below.tensors()[column]
                : below.reversed(column, false);
      }
      return new Tables(weights, tensors, below.ranks());
    }
  }

  private final CellGrid grid;
  private final int firstCell;
  private final Tables tables;

  /** By column, the sum over all to its right, indexed [left bond][lower leg][right leg]. */
  private final double[][] ahead;

  private final int[] joints;
  private final double[] odds;
  private double[] vector = {};
  private double[] next = {};

  public RowDraw(CellGrid grid, int row, Tables tables) {
    this.grid = grid;
    this.tables = tables;
    firstCell = row * grid.columns;
    ahead = new double[grid.columns][0];
    joints = new int[grid.states];
    odds = new double[grid.states];
  }

  /** Sets the row's states, and gives the log of their probability. */
  public double draw(int[] states, UniformRandomProvider random) {
    sumFromRight(states);
    vector[0] = 1;
    int left = 0;
    double log = 0;
    for (int column = 0; column < grid.columns; column++) {
      CellPattern pattern = grid.pattern(firstCell + column);
      double total = weighStates(column, left, above(column, states));
      int state = 0;
      if (pattern.own.size() > 1) {
        double rest = random.nextDouble() * total - odds[0];
        while (rest >= 0 && state + 1 < pattern.own.size()) {
          rest -= odds[++state];
        }
        states[grid.site(firstCell + column)] = state;
        log += Math.log(odds[state] / total);
      }
      left = pattern.right.index()[joints[state]];
      advance(column, pattern.down.index()[joints[state]], pattern.down.size());
    }
    return log;
  }

  private void sumFromRight(int[] states) {
    vector = SmallProducts.atLeast(vector, 1);
    vector[0] = 1;
    for (int column = grid.columns - 1; column >= 0; column--) {
      CellPattern pattern = grid.pattern(firstCell + column);
      int bonds = tables.ranks[column];
      int lefts = pattern.left.size();
      int rights = pattern.right.size();
      int width = pattern.down.size() * rights;
      ahead[column] = SmallProducts.atLeast(ahead[column], bonds * width);
      SmallProducts.times(
          tables.tensors[column],
          vector,
          ahead[column],
          bonds * pattern.down.size(),
          tables.ranks[column + 1],
          rights);
      vector = SmallProducts.atLeast(vector, bonds * lefts);
      Arrays.fill(vector, 0, bonds * lefts, 0);
      int up = above(column, states);
      for (int joint = 0; joint < pattern.size; joint++) {
        if (pattern.up.index()[joint] == up) {
          int from = pattern.down.index()[joint] * rights + pattern.right.index()[joint];
          CellContraction.addBlock(
              tables.weights[column][joint],
              ahead[column],
              from,
              width,
              vector,
              pattern.left.index()[joint],
              lefts,
              bonds,
              1);
        }
      }
      SmallProducts.rescale(vector, bonds * lefts);
    }
  }

  /** Finds the joint state and the odds that go with each state of the site, and sums the odds. */
  private double weighStates(int column, int left, int up) {
    CellPattern pattern = grid.pattern(firstCell + column);
    int width = pattern.down.size() * pattern.right.size();
    double total = Double.MIN_NORMAL;
    for (int joint = 0; joint < pattern.size; joint++) {
      if (pattern.left.index()[joint] == left && pattern.up.index()[joint] == up) {
        int from =
            pattern.down.index()[joint] * pattern.right.size() + pattern.right.index()[joint];
        double sum = 0;
        for (int bond = 0; bond < tables.ranks[column]; bond++) {
          sum += vector[bond] * ahead[column][bond * width + from];
        }
        int state = pattern.own.index()[joint];
        joints[state] = joint;
        // A cut front can be slightly negative where the true one is tiny.
        odds[state] = Math.abs(sum) * tables.weights[column][joint];
        total += odds[state];
      }
    }
    double sum = 0;
    for (int state = 0; state < pattern.own.size(); state++) {
      odds[state] = odds[state] / total + FLOOR;
      sum += odds[state];
    }
    return sum;
  }

  private void advance(int column, int down, int downs) {
    int bonds = tables.ranks[column + 1];
    double[] tensor = tables.tensors[column];
    double[] sums = SmallProducts.atLeast(next, bonds);
    Arrays.fill(sums, 0, bonds, 0);
    for (int bond = 0; bond < tables.ranks[column]; bond++) {
      double factor = vector[bond];
      int from = (bond * downs + down) * bonds;
      for (int to = 0; to < bonds; to++) {
        sums[to] += factor * tensor[from + to];
      }
    }
    SmallProducts.rescale(sums, bonds);
    next = vector;
    vector = sums;
  }

  /** The state of the leg above a cell. */
  private int above(int column, int[] states) {
    int index = 0;
    if (firstCell > 0) {
      int[] wires = grid.wires(CellGrid.downLeg(firstCell + column - grid.columns));
      for (int wire = wires.length - 1; wire >= 0; wire--) {
        index = index * grid.states + states[wires[wire]];
      }
    }
    return index;
  }
}
