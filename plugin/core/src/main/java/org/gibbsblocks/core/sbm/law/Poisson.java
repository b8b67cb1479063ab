package org.gibbsblocks.core.sbm.law;

import java.util.List;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** A pair's weight is a Poisson count with mean γ. */
public record Poisson() implements EdgeLaw {
  private static final double LEAST_RATE = 1e-100;
  private static final double LARGEST_SAMPLED_RATE = 1e9;

  @Override
  public Support support() {
    return Support.COUNTS;
  }

  @Override
  public EdgeLaw degreeCorrected() {
    return this;
  }

  @Override
  public EdgeLikelihood likelihood(double[] weights, double pairs) {
    double logFactorials = 0;
    for (double weight : weights) {
      logFactorials += weight > 1 ? Gamma.logGamma(weight + 1) : 0;
    }
    return new Counts(logFactorials);
  }

  @Override
  public double hazard(Connection connection) {
    return connection.connectivity();
  }

  /** The first event of a Poisson process that has one, and then the events after it. */
  @Override
  public double drawWeight(Connection connection, double exposure, UniformRandomProvider random) {
    double rate = connection.connectivity() * exposure;
    return 1 + draw(rate + Math.log1p(random.nextDouble() * Math.expm1(-rate)), random);
  }

  static double draw(double rate, UniformRandomProvider random) {
    if (rate > LARGEST_SAMPLED_RATE) {
      double normal = ZigguratSampler.NormalizedGaussian.of(random).sample();
      return Math.rint(rate + Math.sqrt(rate) * normal);
    }
    return rate > 0 ? PoissonSampler.of(random, rate).sample() : 0;
  }

  private record Counts(double logFactorials) implements EdgeLikelihood {
    @Override
    public double constant(double variance) {
      return -logFactorials;
    }

    @Override
    public Connection estimate(double pairs, double edges, double sum, double variance) {
      return Connection.of(sum / pairs);
    }

    @Override
    public NaturalParameters natural(Connection connection) {
      double rate = Math.max(LEAST_RATE, connection.connectivity());
      return new NaturalParameters(-rate, 0, Math.log(rate));
    }

    @Override
    public List<CellFactor> factors(double variance) {
      return CellFactor.ofAllPairs(new ConjugateFamily.GammaPoisson());
    }

    @Override
    public double peak(double pairs, double edges, double sum, double variance) {
      return sum > 0 && pairs > 0 ? sum * (Math.log(sum / pairs) - 1) : 0;
    }
  }
}
