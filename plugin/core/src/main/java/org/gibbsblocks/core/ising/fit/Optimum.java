package org.gibbsblocks.core.ising.fit;

import java.util.Optional;
import org.gibbsblocks.core.run.Run;

/**
 * Where a search ended.
 *
 * @param value the objective at {@code parameters}, without the penalty
 * @param last the last point that was evaluated, a negligible step away
 * @param failure why this is no maximum
 */
record Optimum(double[] parameters, double value, Objective.Point last, Optional<Failure> failure) {
  /** How a search fails. */
  enum Cause {
    /** The objective rises for ever along the direction. */
    UNBOUNDED,
    /** The objective does not change along the direction. */
    FLAT,
    /** The search was still moving along the direction when it gave up. */
    UNSETTLED
  }

  record Failure(Cause cause, double[] direction) {}

  static Optimum after(Objective.Point last, double[] move) {
    double bend = Matrices.dot(move, Matrices.times(last.information(), move));
    double value = last.value() + Matrices.dot(last.gradient(), move) - bend / 2;
    return new Optimum(Matrices.along(last.at(), move, 1), value, last, Optional.empty());
  }

  static Optimum failed(Objective.Point last, Cause cause, double[] direction) {
    return new Optimum(last.at(), last.value(), last, Optional.of(new Failure(cause, direction)));
  }

  boolean exists() {
    return failure.isEmpty();
  }

  /** The inverse of the penalised information, with zeros for the parameters that are not free. */
  double[][] inverseInformation(Search search, Run run) {
    double[][] inverse = new Cholesky(search.curvature(last), run).inverse(run);
    return Matrices.spread(inverse, search.free(), parameters.length);
  }
}
