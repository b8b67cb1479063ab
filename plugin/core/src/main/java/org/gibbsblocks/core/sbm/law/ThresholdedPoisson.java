package org.gibbsblocks.core.sbm.law;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Binary edges under degree correction: an edge exists where a Poisson count with mean γ is not 0.
 */
public record ThresholdedPoisson() implements EdgeLaw {
  @Override
  public Support support() {
    return Support.BINARY;
  }

  /** A fit takes each edge for a count of 1. */
  @Override
  public EdgeLikelihood likelihood(double[] weights, double pairs) {
    return new Poisson().likelihood(weights, pairs);
  }

  @Override
  public double hazard(Connection connection) {
    return connection.connectivity();
  }

  @Override
  public double mean(Connection connection) {
    return mean(connection, 1);
  }

  @Override
  public double mean(Connection connection, double exposure) {
    return -Math.expm1(-exposure * hazard(connection));
  }

  @Override
  public double drawWeight(Connection connection, double exposure, UniformRandomProvider random) {
    return 1;
  }
}
