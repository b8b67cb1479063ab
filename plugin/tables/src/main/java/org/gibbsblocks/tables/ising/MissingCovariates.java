package org.gibbsblocks.tables.ising;

/** What becomes of a site that lacks a covariate. */
public enum MissingCovariates {
  FAIL,
  NEIGHBOUR_MEAN,
  DROP_SITE
}
