package org.gibbsblocks.core.sbm.covariates;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;

/**
 * The regression's columns of 0 and 1, which are never stored: one for each cell and, under degree
 * correction, one for each node in each of its roles. A vector has the cells first.
 */
final class Intercepts {
  /** Keeps the equations solvable where an intercept has no information, or is not identified. */
  private static final double DAMPING = 1e-9;

  private static final int MOST_STEPS = 200;

  private final NetworkKind kind;
  private final int blocks;
  private final int cells;
  private final int nodes;
  private final int[] cellOf;
  private final int[] sources;
  private final int[] targets;

  Intercepts(PairData data, int[] labels, int blocks, boolean ofNodes) {
    NodePairs pairs = data.pairs();
    this.blocks = blocks;
    kind = data.grid().kind();
    cells = pairs.layers() * blocks * blocks;
    nodes = ofNodes ? labels.length : 0;
    sources = pairs.sources();
    targets = pairs.targets();
    cellOf = new int[pairs.size()];
    for (int layer = 0; layer < pairs.layers(); layer++) {
      for (int pair = pairs.first(layer); pair < pairs.end(layer); pair++) {
        cellOf[pair] = cell(layer, labels[sources[pair]], labels[targets[pair]], blocks, kind);
      }
    }
  }

  static int cell(int layer, int source, int target, int blocks, NetworkKind kind) {
    boolean turned = kind == NetworkKind.UNDIRECTED && target < source;
    return (layer * blocks + (turned ? target : source)) * blocks + (turned ? source : target);
  }

  int size() {
    return cells + kind.ways() * nodes;
  }

  int cells() {
    return cells;
  }

  int blocks() {
    return blocks;
  }

  /** The sum of the intercepts of a pair. */
  double at(double[] vector, int pair) {
    double sum = vector[cellOf[pair]];
    return nodes == 0
        ? sum
        : sum + vector[cells + sources[pair]] + vector[size() - nodes + targets[pair]];
  }

  /** For each intercept, the sum of a value over its pairs. */
  double[] totals(IntToDoubleFunction value) {
    double[] totals = new double[size()];
    for (int pair = 0; pair < cellOf.length; pair++) {
      add(totals, pair, value.applyAsDouble(pair));
    }
    return totals;
  }

  private void add(double[] totals, int pair, double value) {
    totals[cellOf[pair]] += value;
    if (nodes > 0) {
      totals[cells + sources[pair]] += value;
      totals[totals.length - nodes + targets[pair]] += value;
    }
  }

  /**
   * Solves the normal equations under these weights of the pairs, by conjugate gradients (Hestenes
   * and Stiefel 1952). A step is one pass over the pairs; cells alone need none.
   *
   * @param diagonal the totals of the weights
   * @param solution the start, which is changed in place
   * @param tolerance the share of the right side that may be left over
   */
  void solve(
      double[] weights,
      double[] diagonal,
      double[] right,
      double[] solution,
      double tolerance,
      Run run) {
    if (nodes == 0) {
      System.arraycopy(scaled(right, diagonal), 0, solution, 0, cells);
      return;
    }
    double enough = tolerance * tolerance * ArrayAlgebra.dot(right, scaled(right, diagonal));
    double[] rest = right.clone();
    ArrayAlgebra.add(rest, times(weights, solution), -1);
    double[] direction = scaled(rest, diagonal);
    double left = ArrayAlgebra.dot(rest, direction);
    for (int step = 0; step < MOST_STEPS && left > enough && left > DAMPING * DAMPING; step++) {
      run.checkCancelled();
      double[] image = times(weights, direction);
      double length = left / ArrayAlgebra.dot(direction, image);
      ArrayAlgebra.add(solution, direction, length);
      ArrayAlgebra.add(rest, image, -length);
      double[] next = scaled(rest, diagonal);
      double before = left;
      left = ArrayAlgebra.dot(rest, next);
      ArrayAlgebra.add(next, direction, left / before);
      direction = next;
    }
  }

  private double[] times(double[] weights, double[] vector) {
    double[] product = Arrays.stream(vector).map(value -> DAMPING * value).toArray();
    for (int pair = 0; pair < cellOf.length; pair++) {
      add(product, pair, weights[pair] * at(vector, pair));
    }
    return product;
  }

  private static double[] scaled(double[] vector, double[] diagonal) {
    double[] scaled = new double[vector.length];
    Arrays.setAll(scaled, i -> vector[i] / (diagonal[i] + DAMPING));
    return scaled;
  }
}
