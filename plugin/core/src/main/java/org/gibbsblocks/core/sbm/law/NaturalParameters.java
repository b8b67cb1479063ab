package org.gibbsblocks.core.sbm.law;

/** Natural parameters: the log-likelihood of some pairs is linear in their three totals. */
public record NaturalParameters(double perPair, double perEdge, double perSum) {
  public double logLikelihood(double pairs, double edges, double sum) {
    return perPair * pairs + perEdge * edges + perSum * sum;
  }
}
