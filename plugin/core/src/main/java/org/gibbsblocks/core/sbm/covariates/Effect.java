package org.gibbsblocks.core.sbm.covariates;

import java.util.OptionalDouble;
import org.gibbsblocks.core.estimate.Estimate;

/**
 * What one unit of a covariate adds to a pair's connectivity, on the scale of the law's link.
 *
 * @param mean of the covariate over the observed pairs: the connectivities are those at this value
 * @param standardError given the partition; NaN unless the effect is {@link Status#ESTIMATED}
 */
public record Effect(double estimate, double standardError, double mean, Status status) {
  /** Whether the data tell the effect. */
  public enum Status {
    ESTIMATED,
    /** The covariate has one value. Its effect is taken as 0. */
    CONSTANT,
    /** The covariates before it and the intercepts explain it. Its effect is taken as 0. */
    ALIASED,
    /** The likelihood rises without end: the covariate separates the edges from the rest. */
    INFINITE
  }

  /** As this parameter of a fit; NaN unless it is {@link Status#ESTIMATED}. */
  public Estimate asEstimate(int parameter) {
    return status == Status.ESTIMATED
        ? new Estimate(
            parameter, estimate, OptionalDouble.of(standardError), OptionalDouble.empty())
        : Estimate.given(parameter, Double.NaN);
  }
}
