package org.gibbsblocks.core.ising.fit;

import java.util.List;
import org.gibbsblocks.core.ising.exact.Means;
import org.gibbsblocks.core.ising.exact.Moments;
import org.gibbsblocks.core.run.Run;

/**
 * A linear function plus a weighted sum of normalisers. Missing values' normalisers have positive
 * weights, which makes the information the observed one.
 */
record Likelihood(double[] statistics, List<Weighted> normalisers, Run run) implements Objective {
  record Weighted(Normaliser normaliser, double weight) {}

  record Slope(double[] at, double value, double[] gradient) {}

  Slope slope(double[] parameters) {
    double value = Matrices.dot(statistics, parameters);
    double[] gradient = statistics.clone();
    for (Weighted term : normalisers) {
      run.checkCancelled();
      int[] own = term.normaliser.parameters();
      Means means = term.normaliser.means(Matrices.select(parameters, own), run);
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
    for (Weighted term : normalisers) {
      run.checkCancelled();
      int[] own = term.normaliser.parameters();
      Moments moments = term.normaliser.moments(Matrices.select(parameters, own), run);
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
    for (Weighted term : normalisers) {
      run.checkCancelled();
      double[] own = Matrices.select(parameters, term.normaliser.parameters());
      value += term.weight * term.normaliser.logZ(own, run);
    }
    return value;
  }
}
