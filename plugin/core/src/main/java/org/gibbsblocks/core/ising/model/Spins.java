package org.gibbsblocks.core.ising.model;

/**
 * The states of a site, numbered from 0, and what fields and couplings multiply. For two-state
 * spins, state 1 is the positive one.
 */
public record Spins(Kind kind, int states) {
  public static final Spins PLUS_MINUS = new Spins(Kind.PLUS_MINUS, 2);
  public static final Spins ZERO_ONE = new Spins(Kind.ZERO_ONE, 2);

  /** The convention. */
  public enum Kind {
    PLUS_MINUS,
    ZERO_ONE,
    POTTS
  }

  public Spins {
    if (states < 2 || (kind != Kind.POTTS && states != 2)) {
      throw new IllegalArgumentException(kind + " with " + states + " states");
    }
  }

  public static Spins potts(int states) {
    return new Spins(Kind.POTTS, states);
  }

  public boolean isPotts() {
    return kind == Kind.POTTS;
  }

  /** One field a site for two-state spins, and one for each state for Potts. */
  public int fieldsPerSite() {
    return isPotts() ? states : 1;
  }

  /** Where a site's field for this state stands among all fields: the site, unless Potts. */
  public int fieldIndex(int site, int state) {
    return isPotts() ? site * states + state : site;
  }

  /** What the field at {@link #fieldIndex} multiplies: the spin x, and 1 for Potts. */
  public int value(int state) {
    return switch (kind) {
      case PLUS_MINUS -> 2 * state - 1;
      case ZERO_ONE -> state;
      case POTTS -> 1;
    };
  }

  /** What a coupling multiplies: the product of the spins, and [a = b] for Potts. */
  public int pair(int a, int b) {
    if (isPotts()) {
      return a == b ? 1 : 0;
    }
    return value(a) * value(b);
  }
}
