package org.gibbsblocks.core.ising.mcmc.kernel;

import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.run.Run;

/** A sweep that leaves a model's law unchanged. It holds no state, so chains can share it. */
public interface MarkovKernel {
  /** What changes at once. */
  enum Moves {
    SITES,
    REGIONS,
    /** Each sweep names the states of its regions anew, by a symmetry of the model. */
    SYMMETRIC_REGIONS
  }

  /** A chain at this configuration, which takes the array over. */
  MarkovChain start(int[] states);

  /**
   * A rough time of one sweep, from the model alone. Plans, and so seeded samples, depend on it.
   */
  double sweepSeconds();

  /** The memory of one chain. */
  double chainBytes();

  Moves moves();

  /** Runs a chain on, looking for cancellation about every millisecond. */
  default void advance(MarkovChain chain, long sweeps, UniformRandomProvider random, Run run) {
    long stretch = 1 + (long) (1e-3 / sweepSeconds());
    for (long left = sweeps; left > 0; left -= stretch) {
      run.checkCancelled();
      for (long sweep = Math.min(left, stretch); sweep > 0; sweep--) {
        chain.sweep(random);
      }
    }
  }

  /** One sweep of each in turn. Both must work in place on the array that they start from. */
  record Alternation(MarkovKernel first, MarkovKernel second) implements MarkovKernel {
    @Override
    public MarkovChain start(int[] states) {
      MarkovChain one = first.start(states);
      MarkovChain other = second.start(states);
      return MarkovChain.over(
          states,
          random -> {
            one.sweep(random);
            other.sweep(random);
          });
    }

    @Override
    public double sweepSeconds() {
      return first.sweepSeconds() + second.sweepSeconds();
    }

    @Override
    public Moves moves() {
      return Moves.REGIONS;
    }

    @Override
    public double chainBytes() {
      return first.chainBytes() + second.chainBytes();
    }
  }
}
