package org.gibbsblocks.core.adequacy;

/**
 * One statistic on which data and model are compared.
 *
 * @param of the state, direction or items that it concerns; may be empty
 * @param at the distance, the least cluster size or the score; NaN where there is none
 * @param step for a statistic that counts, what one more count adds to it; else 0
 */
public record Check(Kind kind, String of, double at, double step, Misfit misfit) {
  /** What is measured. */
  public enum Kind {
    PREVALENCE,
    CORRELATION,
    CLUSTERS,
    SUM_SCORE,
    SUM_SCORE_SPREAD,
    PAIR,
    TRIPLE,
    EDGES,
    DEGREE,
    DEGREE_SPREAD,
    CLUSTERING,
    RECIPROCITY,
    MEAN_WEIGHT,
    WEIGHT_SPREAD,
    STRENGTH_SPREAD
  }

  /** Which deviations of the data count against the model. */
  public enum Misfit {
    EITHER_WAY,
    /** For a statistic that the simulations of a true model overstate. */
    EXCESS,
    /** The statistic is shown, and not tested. */
    NEVER;

    double size(double z) {
      return switch (this) {
        case EITHER_WAY -> Math.abs(z);
        case EXCESS -> Math.max(0, z);
        case NEVER -> 0;
      };
    }
  }

  public Check(Kind kind, String of, double at, double step) {
    this(kind, of, at, step, Misfit.EITHER_WAY);
  }

  public static Check of(Kind kind, String of) {
    return new Check(kind, of, Double.NaN, 0);
  }
}
