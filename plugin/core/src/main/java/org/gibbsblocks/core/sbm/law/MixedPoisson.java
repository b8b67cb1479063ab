package org.gibbsblocks.core.sbm.law;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;

/**
 * Overdispersed counts under covariates: a Poisson count with mean γ, whose rate varies from pair
 * to pair by a gamma factor. Unlike {@link NegativeBinomial} it has no hurdle, so that a covariate
 * has one effect. The variance is that of the factor.
 */
public record MixedPoisson() implements EdgeLaw {
  public static final double LEAST_DISPERSION = 1e-6;

  @Override
  public Support support() {
    return Support.COUNTS;
  }

  @Override
  public boolean hasVariance() {
    return true;
  }

  /** A fit weighs the counts so that they vary as Poisson counts do. */
  @Override
  public EdgeLikelihood likelihood(double[] weights, double pairs) {
    return new Poisson().likelihood(weights, pairs);
  }

  @Override
  public double hazard(Connection connection) {
    double variance = Math.max(LEAST_DISPERSION, connection.variance());
    return Math.log1p(variance * connection.connectivity()) / variance;
  }

  /** The time of the first event, the factor given that time, and then the events after it. */
  @Override
  public double drawWeight(Connection connection, double exposure, UniformRandomProvider random) {
    double variance = Math.max(LEAST_DISPERSION, connection.variance());
    double spent = -Math.log1p(random.nextDouble() * Math.expm1(-hazard(connection)));
    double before = Math.expm1(variance * spent) / variance;
    double factor =
        AhrensDieterMarsagliaTsangGammaSampler.of(
                random, 1 / variance + 1, 1 / (1 / variance + before))
            .sample();
    return 1 + Poisson.draw(factor * (connection.connectivity() - before), random);
  }
}
