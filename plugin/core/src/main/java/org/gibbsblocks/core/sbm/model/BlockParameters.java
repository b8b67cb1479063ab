package org.gibbsblocks.core.sbm.model;

import org.gibbsblocks.core.sbm.law.Connection;

/** θ = (π, γ). */
public interface BlockParameters {
  /** The block's share of its side. */
  double proportion(int block);

  Connection between(int source, int target);
}
