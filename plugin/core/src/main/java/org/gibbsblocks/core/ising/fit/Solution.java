package org.gibbsblocks.core.ising.fit;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What an estimator found, in the parameters of a {@link Scaling}.
 *
 * @param variances by {@link Scaling#variances}, with any Monte Carlo error; empty for the lasso
 * @param simulation the variances of the Monte Carlo error alone
 * @param value the objective without the penalty
 */
record Solution(
    double[] parameters,
    Shrinkage shrinkage,
    Optional<double[]> variances,
    Optional<double[]> simulation,
    OptionalDouble value,
    Optional<IndependenceTest> independence,
    String method,
    List<String> warnings) {}
