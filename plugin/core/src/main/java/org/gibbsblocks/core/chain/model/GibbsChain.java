package org.gibbsblocks.core.chain.model;

/**
 * The law π(z) ∝ exp(Σ θ_t(z_t) + Σ_k Σ Ψ^k_t(z_{t-k}, z_t)) on the positions from {@code first}
 * (Guyon and Hardouin 2009, with lags and rings).
 *
 * @param terms within the chain; unless it is {@code cyclic}, so are both ends of a pair that has a
 *     position
 */
public record GibbsChain(int states, long first, long length, boolean cyclic, ChainTerms terms) {
  /** Checks the sizes, and throws {@link IllegalArgumentException}. */
  public GibbsChain {
    if (states < 1 || states > ChainTerms.MOST_STATES || length < 1) {
      throw new IllegalArgumentException(states + " states at " + length + " positions");
    }
    terms.checkWithin(states, first, first + length - 1);
  }

  public GibbsChain with(ChainTerms others) {
    return new GibbsChain(states, first, length, cyclic, others);
  }

  /** Throws {@link IllegalArgumentException} unless the chain has all of these positions. */
  public void check(PositionSet positions) {
    int size = positions.size();
    if (size > 0 && (positions.get(0) < first || positions.get(size - 1) > last())) {
      throw new IllegalArgumentException("A position is outside " + first + " to " + last());
    }
  }

  public long last() {
    return first + length - 1;
  }

  /** The position after the last. */
  public long end() {
    return first + length;
  }

  /** The first position that has one before it. */
  public long firstTransition() {
    return cyclic ? first : first + 1;
  }
}
