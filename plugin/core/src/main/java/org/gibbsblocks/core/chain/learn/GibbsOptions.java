package org.gibbsblocks.core.chain.learn;

import org.gibbsblocks.core.chain.model.ChainTerms;

/**
 * Which Gibbs chain to fit.
 *
 * @param order the longest lag
 * @param perPosition whether each position has a θ of its own
 */
public record GibbsOptions(int order, boolean cyclic, boolean perPosition, Ends ends) {
  /** Whether an open chain with a shared θ treats its first and last positions as any other. */
  public enum Ends {
    /** BIC chooses. */
    AUTO,
    /** Ψ is 0 in the row and the column of the first state, as in the paper's βzz'. */
    PLAIN,
    /** That row and column are fitted too, which only changes the law near the ends. */
    FREE
  }

  /** Throws {@link IllegalArgumentException} for a lag that no chain can have. */
  public GibbsOptions {
    if (order < 0 || order > ChainTerms.MOST_LAG) {
      throw new IllegalArgumentException("Order " + order);
    }
  }
}
