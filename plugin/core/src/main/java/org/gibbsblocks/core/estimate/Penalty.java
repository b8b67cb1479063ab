package org.gibbsblocks.core.estimate;

/** What is taken from the objective for each penalised parameter. */
public enum Penalty {
  NONE,
  /** Half the weight times the square. */
  RIDGE,
  /** The weight times the absolute value. */
  LASSO
}
