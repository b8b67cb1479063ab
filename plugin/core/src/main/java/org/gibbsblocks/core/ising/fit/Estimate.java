package org.gibbsblocks.core.ising.fit;

import java.util.OptionalDouble;

/**
 * One fitted parameter.
 *
 * @param parameter its place in {@link Observations#parameters}
 * @param standardError empty for the lasso; it includes any Monte Carlo error
 */
public record Estimate(
    int parameter, double value, OptionalDouble standardError, OptionalDouble monteCarloError) {}
