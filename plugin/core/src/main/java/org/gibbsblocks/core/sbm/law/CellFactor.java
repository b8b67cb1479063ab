package org.gibbsblocks.core.sbm.law;

import java.util.List;

/**
 * One factor of a cell's likelihood: a family, and the totals that are its trials and their sum.
 */
public record CellFactor(ConjugateFamily family, Total trials, Total total) {
  /** The three totals of a cell, as an {@link EdgeLikelihood} sees them. */
  public enum Total {
    PAIRS,
    EDGES,
    SUM;

    public double of(double pairs, double edges, double sum) {
      return this == PAIRS ? pairs : this == EDGES ? edges : sum;
    }
  }

  /** The only factor of a law whose weights include the zeros. */
  static List<CellFactor> ofAllPairs(ConjugateFamily family) {
    return List.of(new CellFactor(family, Total.PAIRS, Total.SUM));
  }

  /** The factors of a law that decides first whether there is an edge, and then on its weight. */
  static List<CellFactor> ofHurdle(ConjugateFamily presence, ConjugateFamily weight) {
    return List.of(
        new CellFactor(presence, Total.PAIRS, Total.EDGES),
        new CellFactor(weight, Total.EDGES, Total.SUM));
  }
}
