package org.gibbsblocks.core.chain.learn;

import java.util.Arrays;

/**
 * Adds up the mean and covariance of how often each parameter occurs along a path. Each node keeps
 * the expected counts of the past that leads to it, less their mean, so nothing large cancels: the
 * second-order recursion of Li and Eisner 2009, at one product a parameter for each edge and lag.
 */
final class PathMoments implements WindowRecursion.Visitor {
  private final GibbsCells cells;
  private final int[] parameterOf;
  private final double[] mean;
  private final double[][] halfCovariance;
  private final double[] stepMean;
  private final int[] inStep;
  private final int[] inEdge;
  private double[][] past;
  private double[][] next;
  private int stepCount;
  private int edgeCount;
  private double weight;

  /** {@code parameterOf} is negative for a cell without one. */
  PathMoments(GibbsCells cells, int[] parameterOf, int size, int nodes) {
    this.cells = cells;
    this.parameterOf = parameterOf;
    mean = new double[size];
    halfCovariance = new double[size][size];
    stepMean = new double[size];
    inStep = new int[size];
    inEdge = new int[cells.order() + 1];
    past = new double[nodes][size];
    next = new double[nodes][size];
  }

  /** The paths that follow count so many times; negative, to subtract them. */
  PathMoments times(double frequency) {
    weight = frequency;
    return this;
  }

  @Override
  public void edge(int position, int edge, int from, int to, double probability) {
    edgeCount = 0;
    cells.forEach(position, edge, this::note);
    add(next[to], probability, past[from]);
    for (int i = 0; i < edgeCount; i++) {
      int parameter = inEdge[i];
      add(halfCovariance[parameter], weight * probability, past[from]);
      for (int j = 0; j < edgeCount; j++) {
        halfCovariance[parameter][inEdge[j]] += weight * probability / 2;
      }
      if (stepMean[parameter] == 0 && probability > 0) {
        inStep[stepCount++] = parameter;
      }
      stepMean[parameter] += probability;
      next[to][parameter] += probability;
    }
  }

  private void note(int cell) {
    if (parameterOf[cell] >= 0) {
      inEdge[edgeCount++] = parameterOf[cell];
    }
  }

  @Override
  public void between(double[] law) {
    double[][] done = next;
    next = past;
    past = done;
    for (int node = 0; node < law.length; node++) {
      Arrays.fill(next[node], 0);
      for (int k = 0; k < mean.length && law[node] > 0; k++) {
        past[node][k] = past[node][k] / law[node] - stepMean[k];
      }
    }
    for (int i = 0; i < stepCount; i++) {
      double share = weight * stepMean[inStep[i]];
      mean[inStep[i]] += share;
      for (int j = 0; j < stepCount; j++) {
        halfCovariance[inStep[i]][inStep[j]] -= share * stepMean[inStep[j]] / 2;
      }
    }
    Arrays.fill(stepMean, 0);
    stepCount = 0;
  }

  private static void add(double[] sum, double factor, double[] term) {
    for (int k = 0; k < sum.length; k++) {
      sum[k] += factor * term[k];
    }
  }

  double mean(int parameter) {
    return mean[parameter];
  }

  double[][] negatedCovariance() {
    double[][] matrix = new double[mean.length][mean.length];
    for (int row = 0; row < mean.length; row++) {
      for (int column = 0; column < mean.length; column++) {
        matrix[row][column] = -halfCovariance[row][column] - halfCovariance[column][row];
      }
    }
    return matrix;
  }
}
