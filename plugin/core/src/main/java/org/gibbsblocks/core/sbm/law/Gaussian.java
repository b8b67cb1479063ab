package org.gibbsblocks.core.sbm.law;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** Every pair has a normal weight with mean γ. All blocks share one variance. */
public record Gaussian() implements EdgeLaw {
  /** The variance is at least this share of the variance of all weights. */
  private static final double FLOOR = 1e-8;

  private static final double LEAST_VARIANCE = 1e-200;

  @Override
  public Support support() {
    return Support.REALS;
  }

  @Override
  public boolean hasVariance() {
    return true;
  }

  @Override
  public EdgeLikelihood likelihood(double[] weights, double pairs) {
    DoubleSummaryStatistics all = Arrays.stream(weights).summaryStatistics();
    boolean complete = weights.length > 0 && weights.length >= pairs;
    boolean constant = complete && all.getMin() == all.getMax();
    double centre = constant ? all.getMin() : complete ? all.getAverage() : 0;
    double squares = Arrays.stream(weights).map(x -> (x - centre) * (x - centre)).sum();
    double spread = squares > 0 ? squares / pairs : centre == 0 ? 1 : centre * centre;
    return new Centred(pairs, centre, squares, Math.max(LEAST_VARIANCE, FLOOR * spread));
  }

  @Override
  public double hazard(Connection connection) {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public double drawWeight(Connection connection, double exposure, UniformRandomProvider random) {
    double normal = ZigguratSampler.NormalizedGaussian.of(random).sample();
    return connection.connectivity() + Math.sqrt(connection.variance()) * normal;
  }

  /** Weights are taken from their centre, so that a large common part costs no precision. */
  private record Centred(double count, double centre, double squares, double floor)
      implements EdgeLikelihood {
    @Override
    public double statistic(double weight) {
      return weight - centre;
    }

    @Override
    public double explained(double pairs, double edges, double sum) {
      return pairs > 0 ? sum * (sum / pairs) : 0;
    }

    @Override
    public double variance(double explained) {
      return count > 0 ? Math.max(floor, (squares - explained) / count) : floor;
    }

    @Override
    public double constant(double variance) {
      return -squares / (2 * variance);
    }

    @Override
    public Connection estimate(double pairs, double edges, double sum, double variance) {
      return new Connection(centre + sum / pairs, variance, Double.NaN);
    }

    @Override
    public NaturalParameters natural(Connection connection) {
      double mean = connection.connectivity() - centre;
      double variance = Math.max(floor, connection.variance());
      double perPair = -0.5 * (mean * mean / variance + Math.log(2 * Math.PI * variance));
      return new NaturalParameters(perPair, 0, mean / variance);
    }

    @Override
    public List<CellFactor> factors(double variance) {
      return CellFactor.ofAllPairs(new ConjugateFamily.NormalMean(variance, variance(0)));
    }

    @Override
    public double peak(double pairs, double edges, double sum, double variance) {
      return 0.5
          * (explained(pairs, edges, sum) / variance - pairs * Math.log(2 * Math.PI * variance));
    }
  }
}
