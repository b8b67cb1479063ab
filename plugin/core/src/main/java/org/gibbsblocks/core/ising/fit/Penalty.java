package org.gibbsblocks.core.ising.fit;

/**
 * What is taken from the objective for each coupling, and for each covariate's coefficient per
 * standard deviation of the covariate. Fields are never penalised.
 */
public enum Penalty {
  NONE,
  /** Half the weight times the square. */
  RIDGE,
  /** The weight times the absolute value. */
  LASSO
}
