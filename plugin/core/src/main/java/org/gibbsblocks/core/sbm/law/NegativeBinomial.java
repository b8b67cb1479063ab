package org.gibbsblocks.core.sbm.law;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.gibbsblocks.core.numerics.LogGamma;

/**
 * Overdispersed counts, as a hurdle model (Mullahy 1986). An edge exists with the presence
 * probability. Its weight has the mean γ, and is 1 plus a Poisson count whose rate varies from edge
 * to edge by a gamma factor. The variance of that factor is the one that all blocks share.
 *
 * @param presenceIsRate under degree correction, the presence is a rate that propensities multiply
 * @param dispersion the variance that a fit holds fixed; NaN for that of all weights as one block
 */
public record NegativeBinomial(boolean presenceIsRate, double dispersion) implements EdgeLaw {
  private static final double LEAST_DISPERSION = 1e-6;
  private static final double LEAST_EXCESS = 1e-100;
  private static final Poisson COUNT = new Poisson();

  public NegativeBinomial() {
    this(false, Double.NaN);
  }

  /**
   * Pearson's estimate of the dispersion, from weights and their means. Unlike the likeliest value
   * it allows for tails that are heavier than this law's, which would else pass for small blocks.
   */
  public static double dispersion(double[] weights, IntToDoubleFunction means, double cells) {
    double squares = 0;
    double poisson = 0;
    double scale = 0;
    for (int edge = 0; edge < weights.length; edge++) {
      double mean = means.applyAsDouble(edge);
      double residual = (weights[edge] - mean) / mean;
      double excess = (mean - 1) / mean;
      squares += residual * residual;
      poisson += excess / mean;
      scale += excess * excess;
    }
    double unbiased = squares * weights.length / Math.max(1, weights.length - cells);
    return Math.max(LEAST_DISPERSION, scale > 0 ? (unbiased - poisson) / scale : 0);
  }

  @Override
  public Support support() {
    return Support.COUNTS;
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
  public EdgeLaw degreeCorrected() {
    return new NegativeBinomial(true, dispersion);
  }

  @Override
  public EdgeLikelihood likelihood(double[] weights, double pairs) {
    double mean = Arrays.stream(weights).average().orElse(1);
    double variance = Double.isNaN(dispersion) ? dispersion(weights, edge -> mean, 1) : dispersion;
    double logCoefficients = 0;
    for (double weight : weights) {
      logCoefficients += LogGamma.rising(1 / variance, weight - 1) - LogGamma.rising(1, weight - 1);
    }
    return new Counts(presence().likelihood(new double[0], pairs), variance, logCoefficients);
  }

  private EdgeLaw presence() {
    return presenceIsRate ? COUNT : new Bernoulli();
  }

  @Override
  public double hazard(Connection connection) {
    return presence().hazard(Connection.of(connection.presence()));
  }

  @Override
  public double mean(Connection connection) {
    return mean(connection, 1);
  }

  @Override
  public double mean(Connection connection, double exposure) {
    return -Math.expm1(-exposure * hazard(connection)) * connection.connectivity();
  }

  @Override
  public double drawWeight(Connection connection, double exposure, UniformRandomProvider random) {
    double variance = Math.max(LEAST_DISPERSION, connection.variance());
    double factor =
        AhrensDieterMarsagliaTsangGammaSampler.of(random, 1 / variance, variance).sample();
    return 1 + Poisson.draw(factor * (connection.connectivity() - 1), random);
  }

  private record Counts(EdgeLikelihood presence, double dispersion, double logCoefficients)
      implements EdgeLikelihood {
    @Override
    public boolean countsEdges() {
      return true;
    }

    @Override
    public double variance(double explained) {
      return dispersion;
    }

    @Override
    public double constant(double variance) {
      return logCoefficients;
    }

    @Override
    public Connection estimate(double pairs, double edges, double sum, double variance) {
      return new Connection(
          edges > 0 ? Math.max(1, sum / edges) : 1,
          dispersion,
          presence.estimate(pairs, 0, edges, variance).connectivity());
    }

    @Override
    public NaturalParameters natural(Connection connection) {
      NaturalParameters edge = presence.natural(Connection.of(connection.presence()));
      double odds = dispersion * Math.max(LEAST_EXCESS, connection.connectivity() - 1);
      double logOfStop = -LogGamma.logOfRatio(1, odds);
      double perCount = -LogGamma.logOfRatio(odds, 1);
      return new NaturalParameters(
          edge.perPair(), edge.perSum() + logOfStop / dispersion - perCount, perCount);
    }

    @Override
    public List<CellFactor> factors(double variance) {
      return CellFactor.ofHurdle(
          presence.factors(variance).get(0).family(),
          new ConjugateFamily.BetaNegativeBinomial(1 / dispersion));
    }
  }
}
