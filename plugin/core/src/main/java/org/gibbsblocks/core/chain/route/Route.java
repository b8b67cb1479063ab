package org.gibbsblocks.core.chain.route;

import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.run.Run;

/** A method of carrying messages over the positions from {@code from} to just before {@code to}. */
public interface Route {
  Mass[] forward(Mass[] past, long from, long to, Run run);

  Mass[] backward(Mass[] future, long from, long to, Run run);

  /** Whether a position's messages are to come from the chain's ends, and not from a neighbour. */
  default boolean startsAtTheEnds() {
    return false;
  }
}
