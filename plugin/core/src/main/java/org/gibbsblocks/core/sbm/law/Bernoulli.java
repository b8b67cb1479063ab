package org.gibbsblocks.core.sbm.law;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** An edge exists with probability γ. */
public record Bernoulli() implements EdgeLaw, EdgeLikelihood {
  // These keep the logarithms finite. The upper one is as near to 1 as rounding in the totals lets.
  private static final double LEAST = 1e-100;
  private static final double MOST = 1 - 1e-14;

  @Override
  public Support support() {
    return Support.BINARY;
  }

  @Override
  public EdgeLaw degreeCorrected() {
    return new Poisson();
  }

  @Override
  public EdgeLikelihood likelihood(double[] weights, double pairs) {
    return this;
  }

  @Override
  public double hazard(Connection connection) {
    return -Math.log1p(-connection.connectivity());
  }

  @Override
  public double drawWeight(Connection connection, double exposure, UniformRandomProvider random) {
    return 1;
  }

  @Override
  public Connection estimate(double pairs, double edges, double sum, double variance) {
    return Connection.of(share(sum, pairs));
  }

  @Override
  public NaturalParameters natural(Connection connection) {
    double probability = Math.max(LEAST, Math.min(MOST, connection.connectivity()));
    double absent = Math.log1p(-probability);
    return new NaturalParameters(absent, 0, Math.log(probability) - absent);
  }

  @Override
  public List<CellFactor> factors(double variance) {
    return CellFactor.ofAllPairs(new ConjugateFamily.BetaBinomial());
  }

  @Override
  public double peak(double pairs, double edges, double sum, double variance) {
    if (sum <= 0 || sum >= pairs) {
      return 0;
    }
    double probability = sum / pairs;
    return sum * Math.log(probability) + (pairs - sum) * logOfComplement(probability);
  }

  /** 1 only from exact counts: under soft memberships, rounding can hide a trace of a zero. */
  static double share(double edges, double pairs) {
    return edges == pairs && pairs == Math.rint(pairs) ? 1 : Math.min(MOST, edges / pairs);
  }

  /** As exact as log1p, which is several times slower. */
  private static double logOfComplement(double p) {
    return p < 1e-3 ? -p * (1 + p * (0.5 + p * (1 / 3.0 + p * (0.25 + p * 0.2)))) : Math.log(1 - p);
  }
}
