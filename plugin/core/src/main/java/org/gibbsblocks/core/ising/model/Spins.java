package org.gibbsblocks.core.ising.model;

/**
 * The states of a site, numbered from 0, and what fields and couplings multiply. For two-state
 * spins, state 1 is the positive one.
 */
public record Spins(Kind kind, int states) {
  public static final Spins PLUS_MINUS = new Spins(Kind.PLUS_MINUS, 2);
  public static final Spins ZERO_ONE = new Spins(Kind.ZERO_ONE, 2);

  /** The field of a level that never occurs: e to this power is 0 in a double. */
  public static final double NEVER = -1000;

  /** The convention: what couplings multiply, and whether a site has one field or one a state. */
  public enum Kind {
    PLUS_MINUS(PairPotential.SIGN_PRODUCT, false),
    ZERO_ONE(PairPotential.LEVEL_PRODUCT, false),
    POTTS(PairPotential.AGREEMENT, true),
    ORDINAL(PairPotential.LEVEL_PRODUCT, true);

    private final PairPotential pairPotential;
    private final boolean fieldPerState;

    Kind(PairPotential pairPotential, boolean fieldPerState) {
      this.pairPotential = pairPotential;
      this.fieldPerState = fieldPerState;
    }
  }

  public Spins {
    if (states < 2 || (!kind.fieldPerState && states != 2)) {
      throw new IllegalArgumentException(kind + " with " + states + " states");
    }
  }

  public static Spins potts(int states) {
    return new Spins(Kind.POTTS, states);
  }

  /** Ordered levels, as in the ordinal Markov random field of Marsman and others (2025). */
  public static Spins ordinal(int levels) {
    return new Spins(Kind.ORDINAL, levels);
  }

  public PairPotential pairPotential() {
    return kind.pairPotential;
  }

  /** Whether each state has a field of its own. Else there are two, and one field for the spin. */
  public boolean hasFieldPerState() {
    return kind.fieldPerState;
  }

  public int fieldsPerSite() {
    return hasFieldPerState() ? states : 1;
  }

  /** Where a site's field for this state stands among all fields. */
  public int fieldIndex(int site, int state) {
    return hasFieldPerState() ? site * states + state : site;
  }

  /** What the field at {@link #fieldIndex} multiplies: the spin, or 1 for a state's own field. */
  public int value(int state) {
    return hasFieldPerState() ? 1 : pair(state, 1);
  }

  /** The most that a coupling multiplies. The least is {@code pair(0, 1)}. */
  public int largestPair() {
    return pair(states - 1, states - 1);
  }

  /** What a coupling multiplies. */
  public int pair(int a, int b) {
    return kind.pairPotential.of(a, b);
  }
}
