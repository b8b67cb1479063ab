package org.gibbsblocks.core.sbm;

import org.gibbsblocks.core.sbm.law.EdgeLaw;

/** A law with or without degree correction: what a fit may have to choose besides the blocks. */
public record EdgeModel(EdgeLaw law, boolean degreeCorrected) {
  /** The law of the fitted parameters. */
  public EdgeLaw fittedLaw() {
    return degreeCorrected ? law.degreeCorrected() : law;
  }

  /** Whether a count is fitted where the data only say if it is 0. */
  public boolean isThresholded() {
    return degreeCorrected && (law.support() == EdgeLaw.Support.BINARY || law.hasPresence());
  }
}
