package org.gibbsblocks.core.ising.fit;

import java.util.List;
import org.gibbsblocks.core.ising.exact.Means;
import org.gibbsblocks.core.ising.exact.Moments;
import org.gibbsblocks.core.run.Run;

/**
 * A linear function plus a weighted sum of log partitions. Those of missing values have positive
 * weights, which makes the information the observed one.
 */
record Likelihood(double[] statistics, List<Weighted> partitions, Run run) implements Objective {
  record Weighted(Normaliser partition, double weight) {}

  record Slope(double[] at, double value, double[] gradient) {}

  Slope slope(double[] parameters) {
    double value = Matrices.dot(statistics, parameters);
    double[] gradient = statistics.clone();
    for (Weighted term : partitions) {
      run.checkCancelled();
      int[] own = term.partition.parameters();
      Means means = term.partition.means(Matrices.select(parameters, own), run);
      value += term.weight * means.logZ();
      Matrices.add(gradient, Matrices.spread(means.mean(), own, gradient.length), term.weight);
    }
    return new Slope(parameters, value, gradient);
  }

  @Override
  public Point point(double[] parameters) {
    double value = Matrices.dot(statistics, parameters);
    double[] gradient = statistics.clone();
    double[][] information = new double[gradient.length][gradient.length];
    for (Weighted term : partitions) {
      run.checkCancelled();
      int[] own = term.partition.parameters();
      Moments moments = term.partition.moments(Matrices.select(parameters, own), run);
      value += term.weight * moments.logZ();
      for (int a = 0; a < own.length; a++) {
        gradient[own[a]] += term.weight * moments.mean()[a];
        for (int b = 0; b < own.length; b++) {
          information[own[a]][own[b]] -= term.weight * moments.covariance()[a][b];
        }
      }
    }
    return new Point(parameters, value, gradient, information);
  }

  @Override
  public double value(double[] parameters) {
    double value = Matrices.dot(statistics, parameters);
    for (Weighted term : partitions) {
      run.checkCancelled();
      double[] own = Matrices.select(parameters, term.partition.parameters());
      value += term.weight * term.partition.logZ(own, run);
    }
    return value;
  }
}
