package org.gibbsblocks.core.ising.model;

/** What a coupling multiplies, by the states at the two ends of its edge. It is symmetric. */
public enum PairPotential {
  /** The product of two spins, which are -1 in state 0 and +1 in state 1. */
  SIGN_PRODUCT,
  /** The product of the states' numbers, counted from 0. */
  LEVEL_PRODUCT,
  /** 1 for equal states, and else 0. */
  AGREEMENT;

  public int of(int a, int b) {
    return switch (this) {
      case SIGN_PRODUCT -> (2 * a - 1) * (2 * b - 1);
      case LEVEL_PRODUCT -> a * b;
      case AGREEMENT -> a == b ? 1 : 0;
    };
  }

  /** Whether only the equality of the states matters, so that a coupling favours no state. */
  public boolean treatsStatesAlike() {
    return this != LEVEL_PRODUCT;
  }

  /** Whether this many states can be read as the levels of a scale, as any two can. */
  public boolean ordersStates(int states) {
    return states == 2 || this == LEVEL_PRODUCT;
  }

  /** What equal states gain over different ones, where it {@link #treatsStatesAlike}. */
  public int agreementGain() {
    if (!treatsStatesAlike()) {
      throw new IllegalStateException(this + " depends on more than agreement");
    }
    return of(0, 0) - of(0, 1);
  }
}
