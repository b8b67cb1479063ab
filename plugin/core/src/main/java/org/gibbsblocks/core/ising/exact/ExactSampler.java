package org.gibbsblocks.core.ising.exact;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Independent draws from a model. A draw depends on the model and its own generator alone. */
public interface ExactSampler {
  /** The most draws to ask for at once. The draws of one call share one pass over the model. */
  int batchSize();

  /** The cost of this many draws in full batches. */
  Cost cost(long samples);

  /** One configuration for each generator, in order. */
  Computation<int[][]> draws(List<? extends UniformRandomProvider> generators);
}
