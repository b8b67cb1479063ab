package org.gibbsblocks.core.sbm.model;

/** What the covariates add to the connectivities of one layer's pairs, on the scale of the link. */
@FunctionalInterface
public interface PairEffects {
  /** NaN for a pair whose covariates are not known. */
  double of(int source, int target);
}
