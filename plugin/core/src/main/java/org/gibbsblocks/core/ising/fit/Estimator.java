package org.gibbsblocks.core.ising.fit;

/** What a fit maximises. */
public enum Estimator {
  /** The likelihood. */
  EXACT,
  /** The product of each site's probability given the other observed values. */
  PSEUDO_LIKELIHOOD,
  /** That product over a set of sites of which no two are neighbours. */
  CODING,
  /** A simulated likelihood. */
  MONTE_CARLO
}
