package org.gibbsblocks.core.ising.mcmc.kernel;

import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;

/** The state of one Markov chain. One thread uses it at a time. */
public interface MarkovChain {
  /** Gives every site one chance to change. */
  void sweep(UniformRandomProvider random);

  /** A copy of the configuration. */
  int[] states();

  /** A chain whose sweep changes {@code states} in place. */
  static MarkovChain over(int[] states, Consumer<UniformRandomProvider> sweep) {
    return new MarkovChain() {
      @Override
      public void sweep(UniformRandomProvider random) {
        sweep.accept(random);
      }

      @Override
      public int[] states() {
        return states.clone();
      }
    };
  }
}
