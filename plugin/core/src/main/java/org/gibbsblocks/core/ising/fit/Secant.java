package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The likelihood with exact gradients and an information that is learnt from them (BFGS; Nocedal
 * and Wright 2006, 6.1). With many parameters, dozens of gradients cost less than one exact
 * information.
 */
final class Secant implements Objective {
  private final Likelihood likelihood;
  private double[][] information;
  private Likelihood.@Nullable Slope last;

  Secant(Likelihood likelihood, double[][] guess) {
    this.likelihood = likelihood;
    information = guess;
  }

  @Override
  public Point point(double[] parameters) {
    Likelihood.Slope slope = likelihood.slope(parameters);
    if (last != null) {
      learn(
          Matrices.along(parameters, last.at(), -1),
          Matrices.along(last.gradient(), slope.gradient(), -1));
    }
    last = slope;
    return new Point(parameters, slope.value(), slope.gradient(), information);
  }

  @Override
  public double value(double[] parameters) {
    return likelihood.value(parameters);
  }

  private void learn(double[] move, double[] drop) {
    double[] expected = Matrices.times(information, move);
    double seenBend = Matrices.dot(move, drop);
    double expectedBend = Matrices.dot(move, expected);
    if (seenBend > 0 && expectedBend > 0) {
      information = Arrays.stream(information).map(double[]::clone).toArray(double[][]::new);
      for (int k = 0; k < move.length; k++) {
        Matrices.add(information[k], drop, drop[k] / seenBend);
        Matrices.add(information[k], expected, -expected[k] / expectedBend);
      }
    }
  }
}
