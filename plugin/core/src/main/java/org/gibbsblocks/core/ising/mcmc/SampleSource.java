package org.gibbsblocks.core.ising.mcmc;

import java.util.function.Consumer;
import org.gibbsblocks.core.run.Run;

/** A method that is ready to draw from one model. Samples are counted from 0 here. */
interface SampleSource {
  /** A rough time for this many samples on one core. */
  double seconds(long samples);

  /** The memory that it holds between draws, where that is much. */
  default double bytes() {
    return 0;
  }

  SamplingReport draw(long from, long count, Consumer<int[]> sink, Run run);
}
