package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Where a maximum is sought.
 *
 * @param free the parameters that may move, ascending
 * @param largestWeights the most that a unit of each parameter adds to any one term of a log weight
 */
public record Search(int[] free, Shrinkage shrinkage, double[] largestWeights) {
  public Search {
    if (shrinkage.scales().length != largestWeights.length) {
      throw new IllegalArgumentException("each parameter needs a scale and a largest weight");
    }
    for (int k = 0; k < free.length; k++) {
      if (free[k] <= (k == 0 ? -1 : free[k - 1]) || free[k] >= largestWeights.length) {
        throw new IllegalArgumentException("the free parameters must exist and ascend");
      }
    }
  }

  /** All of this many parameters, each of which adds itself to a log weight, with no penalty. */
  public static Search unpenalised(int parameters) {
    return new Search(
        IntStream.range(0, parameters).toArray(),
        new Shrinkage(Penalty.NONE, 0, new double[parameters]),
        DoubleStream.generate(() -> 1).limit(parameters).toArray());
  }

  /** The free parameters that the penalty touches. */
  public int[] penalised() {
    return only(shrinkage::touches).free;
  }

  public Search only(IntPredicate kept) {
    return new Search(Arrays.stream(free).filter(kept).toArray(), shrinkage, largestWeights);
  }

  public Search with(Penalty penalty, double weight) {
    return new Search(free, new Shrinkage(penalty, weight, shrinkage.scales()), largestWeights);
  }

  /** The information of the free parameters, with a ridge's. */
  double[][] curvature(Objective.Point point) {
    double[][] matrix = Matrices.select(point.information(), free);
    for (int k = 0; k < free.length; k++) {
      matrix[k][k] += shrinkage.curvature(free[k]);
    }
    return matrix;
  }
}
