package org.gibbsblocks.core.estimate;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.ArrayAlgebra;

/**
 * Where a maximum is sought.
 *
 * @param free the parameters that may move, ascending
 * @param largestWeights the most that a unit of each parameter adds to any one term of a log weight
 */
public record SearchSpace(int[] free, WeightedPenalty penalty, double[] largestWeights) {
  public SearchSpace {
    if (penalty.scales().length != largestWeights.length) {
      throw new IllegalArgumentException("each parameter needs a scale and a largest weight");
    }
    for (int k = 0; k < free.length; k++) {
      if (free[k] <= (k == 0 ? -1 : free[k - 1]) || free[k] >= largestWeights.length) {
        throw new IllegalArgumentException("the free parameters must exist and ascend");
      }
    }
  }

  /** All of this many parameters, each of which adds itself to a log weight, with no penalty. */
  public static SearchSpace unpenalised(int parameters) {
    return new SearchSpace(
        IntStream.range(0, parameters).toArray(),
        new WeightedPenalty(Penalty.NONE, 0, new double[parameters]),
        DoubleStream.generate(() -> 1).limit(parameters).toArray());
  }

  /** The free parameters that the penalty touches. */
  public int[] penalised() {
    return only(penalty::touches).free;
  }

  public SearchSpace only(IntPredicate kept) {
    return new SearchSpace(Arrays.stream(free).filter(kept).toArray(), penalty, largestWeights);
  }

  public SearchSpace with(Penalty kind, double weight) {
    return new SearchSpace(
        free, new WeightedPenalty(kind, weight, penalty.scales()), largestWeights);
  }

  /** The information of the free parameters, with a ridge's. */
  public double[][] curvature(Objective.Point point) {
    double[][] matrix = ArrayAlgebra.select(point.information(), free);
    for (int k = 0; k < free.length; k++) {
      matrix[k][k] += penalty.curvature(free[k]);
    }
    return matrix;
  }
}
