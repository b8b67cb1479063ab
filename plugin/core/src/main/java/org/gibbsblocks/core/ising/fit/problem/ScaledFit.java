package org.gibbsblocks.core.ising.fit.problem;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.gibbsblocks.core.estimate.WeightedPenalty;
import org.gibbsblocks.core.ising.fit.IndependenceTest;

/**
 * What an estimator found, in the parameters of a {@link CovariateScaling}.
 *
 * @param variances by {@link CovariateScaling#variances}, with any Monte Carlo error; empty for the
 *     lasso
 * @param simulation the variances of the Monte Carlo error alone
 * @param value the objective without the penalty
 */
public record ScaledFit(
    double[] parameters,
    WeightedPenalty penalty,
    Optional<double[]> variances,
    Optional<double[]> simulation,
    OptionalDouble value,
    Optional<IndependenceTest> independence,
    String method,
    List<String> warnings) {}
