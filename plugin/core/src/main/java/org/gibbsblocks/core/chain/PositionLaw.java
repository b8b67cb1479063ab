package org.gibbsblocks.core.chain;

import org.gibbsblocks.core.run.Run;

/** The law of the state at one position, and of the pair that ends there. */
public interface PositionLaw {
  /** The laws of a pair. A conditional one is NaN where what it is given is impossible. */
  record Pair(double joint, double forward, double backward) {}

  /** The position's place among those of the sweep. */
  int index();

  double probability(int state);

  /** The paper's θ*; NaN for a ring or longer lags, where the state alone does not settle it. */
  double futurePotential(int state);

  /** By state, for one state at the position before, which must exist. */
  Pair[] pairsFrom(int previous, Run run);
}
