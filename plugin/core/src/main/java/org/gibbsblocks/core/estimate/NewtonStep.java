package org.gibbsblocks.core.estimate;

import java.util.Optional;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;

/**
 * The move to the maximum of the penalised quadratic model at a point.
 *
 * @param decrement twice the model's gain: the squared length in standard errors
 * @param degenerate a direction without downward curvature, for which the move was damped
 */
public record NewtonStep(double[] move, double decrement, Optional<double[]> degenerate) {
  private static final double LEAST_DAMPING = 1e-8;
  private static final int MOST_SWEEPS = 20_000;

  public static NewtonStep at(Objective.Point point, SearchSpace search, Run run) {
    int[] free = search.free();
    int size = point.at().length;
    double[][] matrix = search.curvature(point);
    double[] gradient = ArrayAlgebra.select(point.gradient(), free);
    for (int k = 0; k < free.length; k++) {
      gradient[k] -= search.penalty().curvature(free[k]) * point.at()[free[k]];
    }
    Cholesky factor = new Cholesky(matrix, run);
    Optional<double[]> degenerate =
        factor.isDefinite()
            ? Optional.empty()
            : Optional.of(ArrayAlgebra.spread(factor.degenerateDirection(), free, size));
    for (double damping = LEAST_DAMPING; !factor.isDefinite(); damping *= 8) {
      if (Double.isInfinite(damping)) {
        throw Newton.overflow();
      }
      for (int k = 0; k < free.length; k++) {
        matrix[k][k] += damping * (Math.abs(matrix[k][k]) + 1e-6);
      }
      factor = new Cholesky(matrix, run);
    }
    double[] move =
        search.penalty().isLasso()
            ? descend(matrix, gradient, ArrayAlgebra.select(point.at(), free), search, run)
            : factor.solve(gradient);
    double decrement = ArrayAlgebra.dot(move, ArrayAlgebra.times(matrix, move));
    return new NewtonStep(ArrayAlgebra.spread(move, free, size), decrement, degenerate);
  }

  /** The largest change of a parameter. */
  public double size() {
    return ArrayAlgebra.largest(move);
  }

  /**
   * Coordinate descent with soft thresholds (Friedman and others 2007). A parameter that ends at 0
   * does so exactly.
   */
  private static double[] descend(
      double[][] matrix, double[] gradient, double[] from, SearchSpace search, Run run) {
    double[] to = from.clone();
    double firstGain = 0;
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      run.checkCancelled();
      double gain = 0;
      for (int k = 0; k < to.length; k++) {
        double pull = gradient[k] + matrix[k][k] * to[k];
        double beyond = Math.abs(pull) - search.penalty().threshold(search.free()[k]);
        double next = beyond > 0 ? Math.copySign(beyond, pull) / matrix[k][k] : 0;
        double change = next - to[k];
        if (change != 0) {
          ArrayAlgebra.add(gradient, matrix[k], -change);
          gain += matrix[k][k] * change * change;
          to[k] = next;
        }
      }
      firstGain = Math.max(firstGain, gain);
      if (gain <= 1e-12 * firstGain + 1e-22) {
        break;
      }
    }
    return ArrayAlgebra.along(to, from, -1);
  }
}
