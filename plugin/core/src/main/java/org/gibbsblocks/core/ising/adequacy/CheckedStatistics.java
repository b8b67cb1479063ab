package org.gibbsblocks.core.ising.adequacy;

import java.util.List;
import org.gibbsblocks.core.adequacy.Check;

/** The statistics that suit one kind of data. Several threads may compute them at once. */
public interface CheckedStatistics {
  List<Check> checks();

  /** The value of each check, for samples that are laid out as {@link ModelSimulation#observed}. */
  double[] of(byte[][] samples);

  /** The scratch memory of one call of {@link #of}. */
  double scratchBytes();

  /** Its rough time. */
  double seconds();
}
