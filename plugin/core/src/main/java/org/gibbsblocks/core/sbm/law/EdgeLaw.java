package org.gibbsblocks.core.sbm.law;

import org.apache.commons.rng.UniformRandomProvider;

/** The law of a pair's weight, given the blocks of its two nodes. A weight of 0 is no edge. */
public interface EdgeLaw {
  /** What a weight can be. */
  enum Support {
    /** 0 or 1; repeated edges count once. */
    BINARY,
    /** Whole numbers from 0; repeated edges add up. */
    COUNTS,
    /** Any number; a pair has one weight. */
    REALS
  }

  Support support();

  default boolean hasVariance() {
    return false;
  }

  default boolean hasPresence() {
    return false;
  }

  /**
   * The law that is fitted in its place under degree correction.
   *
   * @throws IllegalArgumentException for real weights
   */
  default EdgeLaw degreeCorrected() {
    throw new IllegalArgumentException("degree correction is for binary edges and counts");
  }

  /** Whether a pair can be without an edge. */
  default boolean hasZeros() {
    return support() != Support.REALS || hasPresence();
  }

  /** The likelihood of a network with these edge weights among this many observed pairs. */
  EdgeLikelihood likelihood(double[] weights, double pairs);

  /** Minus the log of the probability of no edge. Degree correction multiplies it. */
  double hazard(Connection connection);

  /** The expected weight of a pair, zeros included. */
  default double mean(Connection connection) {
    return connection.connectivity();
  }

  /** The same for a pair with this product of propensities. */
  default double mean(Connection connection, double exposure) {
    return exposure * mean(connection);
  }

  /**
   * Draws the weight of an edge that exists.
   *
   * @param exposure the product of the two propensities; 1 without degree correction
   */
  double drawWeight(Connection connection, double exposure, UniformRandomProvider random);
}
