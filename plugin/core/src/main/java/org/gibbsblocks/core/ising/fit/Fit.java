package org.gibbsblocks.core.ising.fit;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Estimate;

/**
 * A fitted model.
 *
 * @param estimates in order. A term that touches fixed sites only is not estimated. It is 0 and
 *     left out, unless it is a field that offsets the covariates' medians.
 * @param parameters for {@code Family.model}: every parameter
 * @param objective what was maximised, less any penalty; empty for Monte Carlo, which knows the
 *     likelihood only up to a constant
 * @param freeParameters for AIC and BIC: the estimates, but not those that a penalty left at 0
 * @param scores the figures of each cohort, where they are affordable
 * @param independence for maximum likelihood with couplings and no penalty
 * @param estimator the one that was used, so never {@link Estimator#AUTO}
 * @param method the name for a Method column
 */
public record Fit(
    List<Estimate> estimates,
    double[] parameters,
    OptionalDouble objective,
    int freeParameters,
    OptionalDouble penaltyWeight,
    Optional<List<LogProbabilities>> scores,
    Optional<IndependenceTest> independence,
    Estimator estimator,
    String method,
    List<String> warnings) {

  /** The true log-likelihood, where it is affordable. */
  public OptionalDouble logLikelihood() {
    return scores
        .map(
            all ->
                OptionalDouble.of(all.stream().mapToDouble(LogProbabilities::logLikelihood).sum()))
        .orElse(OptionalDouble.empty());
  }

  Fit with(Optional<List<LogProbabilities>> found, List<String> earlierWarnings) {
    return new Fit(
        estimates,
        parameters,
        objective,
        freeParameters,
        penaltyWeight,
        found,
        independence,
        estimator,
        method,
        Stream.concat(earlierWarnings.stream(), warnings.stream()).toList());
  }
}
