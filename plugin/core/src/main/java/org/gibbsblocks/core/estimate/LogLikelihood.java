package org.gibbsblocks.core.estimate;

import java.util.List;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;

/**
 * A linear function plus a weighted sum of log partitions. Those of missing values have positive
 * weights, which makes the information the observed one.
 */
public record LogLikelihood(double[] statistics, List<Weighted> partitions, Run run)
    implements Objective {
  public record Weighted(LogPartition partition, double weight) {}

  public record Slope(double[] at, double value, double[] gradient, Accuracy accuracy) {}

  public Slope slope(double[] parameters) {
    double value = ArrayAlgebra.dot(statistics, parameters);
    double[] gradient = statistics.clone();
    Accuracy accuracy = Accuracy.EXACT;
    for (Weighted term : partitions) {
      run.checkCancelled();
      int[] own = term.partition.parameters();
      Means means = term.partition.means(ArrayAlgebra.select(parameters, own), run);
      value += term.weight * means.logZ();
      accuracy = accuracy.plus(means.accuracy(), term.weight);
      ArrayAlgebra.add(
          gradient, ArrayAlgebra.spread(means.mean(), own, gradient.length), term.weight);
    }
    return new Slope(parameters, value, gradient, accuracy);
  }

  @Override
  public Point point(double[] parameters) {
    double value = ArrayAlgebra.dot(statistics, parameters);
    double[] gradient = statistics.clone();
    Accuracy accuracy = Accuracy.EXACT;
    double[][] information = new double[gradient.length][gradient.length];
    for (Weighted term : partitions) {
      run.checkCancelled();
      int[] own = term.partition.parameters();
      Moments moments = term.partition.moments(ArrayAlgebra.select(parameters, own), run);
      value += term.weight * moments.logZ();
      accuracy = accuracy.plus(moments.accuracy(), term.weight);
      for (int a = 0; a < own.length; a++) {
        gradient[own[a]] += term.weight * moments.mean()[a];
        for (int b = 0; b < own.length; b++) {
          information[own[a]][own[b]] -= term.weight * moments.covariance()[a][b];
        }
      }
    }
    return new Point(parameters, value, gradient, information, accuracy);
  }

  @Override
  public double value(double[] parameters) {
    double value = ArrayAlgebra.dot(statistics, parameters);
    for (Weighted term : partitions) {
      run.checkCancelled();
      double[] own = ArrayAlgebra.select(parameters, term.partition.parameters());
      value += term.weight * term.partition.logZ(own, run);
    }
    return value;
  }
}
