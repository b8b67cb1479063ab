package org.gibbsblocks.core.sbm.law;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** An edge exists with the presence probability, and then has a {@link Gaussian} weight. */
public record ZeroInflatedGaussian() implements EdgeLaw {
  private static final Bernoulli PRESENCE = new Bernoulli();
  private static final Gaussian WEIGHT = new Gaussian();

  @Override
  public Support support() {
    return Support.REALS;
  }

  @Override
  public boolean hasVariance() {
    return true;
  }

  @Override
  public boolean hasPresence() {
    return true;
  }

  @Override
  public EdgeLikelihood likelihood(double[] weights, double pairs) {
    return new Hurdle(WEIGHT.likelihood(weights, weights.length));
  }

  @Override
  public double hazard(Connection connection) {
    return PRESENCE.hazard(Connection.of(connection.presence()));
  }

  @Override
  public double mean(Connection connection) {
    return connection.presence() * connection.connectivity();
  }

  @Override
  public double drawWeight(Connection connection, double exposure, UniformRandomProvider random) {
    return WEIGHT.drawWeight(connection, exposure, random);
  }

  /** The edges are the Bernoulli law's successes, and the Gaussian law's pairs. */
  private record Hurdle(EdgeLikelihood weights) implements EdgeLikelihood {
    @Override
    public double statistic(double weight) {
      return weights.statistic(weight);
    }

    @Override
    public boolean countsEdges() {
      return true;
    }

    @Override
    public double explained(double pairs, double edges, double sum) {
      return weights.explained(edges, 0, sum);
    }

    @Override
    public double variance(double explained) {
      return weights.variance(explained);
    }

    @Override
    public double constant(double variance) {
      return weights.constant(variance);
    }

    @Override
    public Connection estimate(double pairs, double edges, double sum, double variance) {
      Connection weight =
          edges > 0
              ? weights.estimate(edges, 0, sum, variance)
              : weights.estimate(1, 0, 0, variance);
      return new Connection(weight.connectivity(), variance, Bernoulli.share(edges, pairs));
    }

    @Override
    public NaturalParameters natural(Connection connection) {
      NaturalParameters presence = PRESENCE.natural(Connection.of(connection.presence()));
      NaturalParameters weight = weights.natural(connection);
      return new NaturalParameters(
          presence.perPair(), presence.perSum() + weight.perPair(), weight.perSum());
    }

    @Override
    public List<CellFactor> factors(double variance) {
      return CellFactor.ofHurdle(
          new ConjugateFamily.BetaBinomial(), weights.factors(variance).get(0).family());
    }

    @Override
    public double peak(double pairs, double edges, double sum, double variance) {
      return PRESENCE.peak(pairs, 0, edges, variance) + weights.peak(edges, 0, sum, variance);
    }
  }
}
