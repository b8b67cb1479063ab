package org.gibbsblocks.core.ising.adequacy;

/**
 * One statistic on which data and model are compared.
 *
 * @param of the state, direction or items that it concerns; may be empty
 * @param at the distance, the least cluster size or the score; NaN where there is none
 * @param step for a statistic that counts, what one more count adds to it; else 0
 */
public record Check(Kind kind, String of, double at, double step) {
  /** What is measured. */
  public enum Kind {
    PREVALENCE,
    CORRELATION,
    CLUSTERS,
    SUM_SCORE,
    SUM_SCORE_SPREAD,
    PAIR,
    TRIPLE
  }

  static Check of(Kind kind, String of) {
    return new Check(kind, of, Double.NaN, 0);
  }
}
