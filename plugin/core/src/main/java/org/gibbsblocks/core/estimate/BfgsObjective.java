package org.gibbsblocks.core.estimate;

import java.util.Arrays;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.jspecify.annotations.Nullable;

/**
 * The likelihood with exact gradients and an information that is learnt from them (BFGS; Nocedal
 * and Wright 2006, 6.1). With many parameters, dozens of gradients cost less than one exact
 * information.
 */
public final class BfgsObjective implements Objective {
  private final LogLikelihood likelihood;
  private double[][] information;
  private LogLikelihood.@Nullable Slope last;

  public BfgsObjective(LogLikelihood likelihood, double[][] guess) {
    this.likelihood = likelihood;
    information = guess;
  }

  @Override
  public Point point(double[] parameters) {
    LogLikelihood.Slope slope = likelihood.slope(parameters);
    if (last != null) {
      learn(
          ArrayAlgebra.along(parameters, last.at(), -1),
          ArrayAlgebra.along(last.gradient(), slope.gradient(), -1));
    }
    last = slope;
    return new Point(parameters, slope.value(), slope.gradient(), information, slope.accuracy());
  }

  @Override
  public double value(double[] parameters) {
    return likelihood.value(parameters);
  }

  private void learn(double[] move, double[] drop) {
    double[] expected = ArrayAlgebra.times(information, move);
    double seenBend = ArrayAlgebra.dot(move, drop);
    double expectedBend = ArrayAlgebra.dot(move, expected);
    if (seenBend > 0 && expectedBend > 0) {
      information = Arrays.stream(information).map(double[]::clone).toArray(double[][]::new);
      for (int k = 0; k < move.length; k++) {
        ArrayAlgebra.add(information[k], drop, drop[k] / seenBend);
        ArrayAlgebra.add(information[k], expected, -expected[k] / expectedBend);
      }
    }
  }
}
