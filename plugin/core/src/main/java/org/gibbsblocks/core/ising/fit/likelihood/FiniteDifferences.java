package org.gibbsblocks.core.ising.fit.likelihood;

import org.gibbsblocks.core.estimate.Objective;

/**
 * An objective's derivatives by finite differences. With few parameters that is several times
 * cheaper than exact moments, and good enough to bring them within a step of the maximum.
 *
 * @param steps for each parameter; 0 for one that does not move
 */
public record FiniteDifferences(Objective exact, double[] steps) implements Objective {
  /** In standard errors. Truncation and rounding then each cost about 1e-7 of one. */
  private static final double STEP = 2e-3;

  /** {@code information} need only be of the right size. */
  public static FiniteDifferences of(Objective exact, int[] free, double[][] information) {
    double[] steps = new double[information.length];
    for (int k : free) {
      steps[k] = STEP / Math.sqrt(Math.max(1, information[k][k]));
    }
    return new FiniteDifferences(exact, steps);
  }

  static double valuesPerPoint(int parameters) {
    return (parameters + 1.0) * (parameters + 2) / 2;
  }

  @Override
  public Point point(double[] parameters) {
    int size = parameters.length;
    double value = value(parameters);
    double[] rises = new double[size];
    double[] gradient = new double[size];
    double[][] information = new double[size][size];
    for (int k = 0; k < size; k++) {
      if (steps[k] == 0) {
        continue;
      }
      double[] above = moved(parameters, k, 1);
      rises[k] = value(above) - value;
      double fall = value(moved(parameters, k, -1)) - value;
      gradient[k] = (rises[k] - fall) / (2 * steps[k]);
      information[k][k] = -(rises[k] + fall) / (steps[k] * steps[k]);
      for (int j = 0; j < k; j++) {
        if (steps[j] > 0) {
          double both = value(moved(above, j, 1)) - value;
          information[k][j] = (rises[k] + rises[j] - both) / (steps[k] * steps[j]);
          information[j][k] = information[k][j];
        }
      }
    }
    return new Point(parameters, value, gradient, information);
  }

  @Override
  public double value(double[] parameters) {
    return exact.value(parameters);
  }

  private double[] moved(double[] parameters, int k, int sign) {
    double[] moved = parameters.clone();
    moved[k] += sign * steps[k];
    return moved;
  }
}
