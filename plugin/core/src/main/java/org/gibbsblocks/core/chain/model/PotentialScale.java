package org.gibbsblocks.core.chain.model;

/** What the values of a chain's terms are. */
public enum PotentialScale {
  /** Not settled yet. */
  AUTO,
  /** They add up along a sequence, and what is not listed is 0. */
  POTENTIALS,
  /** They multiply, and a pair that is not listed is forbidden. */
  WEIGHTS,
  /** Weights that add up to 1, or to 100, out of each state. */
  PROBABILITIES,
  /** Probabilities once they are divided by their total out of each state. */
  COUNTS,
  /** The natural logarithms of probabilities. */
  LOG_PROBABILITIES;

  public boolean isLogarithmic() {
    return this == POTENTIALS || this == LOG_PROBABILITIES;
  }

  /** Whether the chain is a Markov chain, given by the law of each next state. */
  public boolean isMarkov() {
    return this == PROBABILITIES || this == COUNTS || this == LOG_PROBABILITIES;
  }
}
