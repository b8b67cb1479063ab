package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Where a maximum is sought.
 *
 * @param free the parameters that may move, ascending
 * @param largestWeights the most that a unit of each parameter adds to any field or coupling
 */
record Search(int[] free, Shrinkage shrinkage, double[] largestWeights) {
  Search only(IntPredicate kept) {
    return new Search(Arrays.stream(free).filter(kept).toArray(), shrinkage, largestWeights);
  }

  Search with(Penalty penalty, double weight) {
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
