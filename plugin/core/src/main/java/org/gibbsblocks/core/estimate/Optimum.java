package org.gibbsblocks.core.estimate;

import java.util.Optional;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;

/**
 * Where a search ended.
 *
 * @param value the objective at {@code parameters}, without the penalty
 * @param last the last point that was evaluated, a negligible step away
 * @param failure why this is no maximum
 */
public record Optimum(
    double[] parameters, double value, Objective.Point last, Optional<Failure> failure) {
  /** How a search fails. */
  public enum Cause {
    /** The objective rises for ever along the direction. */
    UNBOUNDED,
    /** The objective does not change along the direction. */
    FLAT,
    /** The search was still moving along the direction when it gave up. */
    UNSETTLED
  }

  public record Failure(Cause cause, double[] direction) {}

  static Optimum after(Objective.Point last, double[] move) {
    double bend = ArrayAlgebra.dot(move, ArrayAlgebra.times(last.information(), move));
    double value = last.value() + ArrayAlgebra.dot(last.gradient(), move) - bend / 2;
    return new Optimum(ArrayAlgebra.along(last.at(), move, 1), value, last, Optional.empty());
  }

  static Optimum failed(Objective.Point last, Cause cause, double[] direction) {
    return new Optimum(last.at(), last.value(), last, Optional.of(new Failure(cause, direction)));
  }

  public boolean exists() {
    return failure.isEmpty();
  }

  /** The inverse of the penalised information, with zeros for the parameters that are not free. */
  public double[][] inverseInformation(SearchSpace search, Run run) {
    double[][] inverse = new Cholesky(search.curvature(last), run).inverse(run);
    return ArrayAlgebra.spread(inverse, search.free(), parameters.length);
  }
}
