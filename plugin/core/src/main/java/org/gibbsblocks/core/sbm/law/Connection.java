package org.gibbsblocks.core.sbm.law;

/**
 * The parameters of the edges between two blocks. One that a law does not have is NaN.
 *
 * @param connectivity γ: a probability, a rate or a mean weight
 * @param presence the probability of an edge, where the connectivity is only its mean weight
 */
public record Connection(double connectivity, double variance, double presence) {
  public static Connection of(double connectivity) {
    return new Connection(connectivity, Double.NaN, Double.NaN);
  }
}
