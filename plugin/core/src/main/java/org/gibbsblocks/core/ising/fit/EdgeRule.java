package org.gibbsblocks.core.ising.fit;

/** Which couplings the estimator {@link Estimator#NODEWISE} keeps. */
public enum EdgeRule {
  /** Those that the regressions of both items keep. */
  AND,
  /** Those that either keeps. */
  OR
}
