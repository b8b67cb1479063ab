package org.gibbsblocks.core.chain;

import java.util.function.Consumer;
import org.gibbsblocks.core.run.Run;

/** The laws at some positions, made one after another so that they need not be held. */
public interface MarginalSweep {
  /** Visits the positions in increasing order. */
  void forEach(Run run, Consumer<PositionLaw> visitor);
}
