package org.gibbsblocks.core.chain;

import org.gibbsblocks.core.run.Run;

/**
 * The laws (7), (3) and (1) of Guyon and Hardouin 2009 along sequences, summed over the positions
 * that are left out.
 */
public interface SequenceScorer {
  /** Takes the scores of each observation in turn. NaN: what is given is impossible. */
  interface Visitor {
    void accept(int observation, double logPrefix, double logGivenFuture, double givenNeighbours);
  }

  /**
   * Scores one sequence.
   *
   * @param at the observed positions, as increasing indices into this scorer's
   * @throws IllegalArgumentException unless each has a state of the chain
   */
  void score(int[] at, int[] states, Run run, Visitor visitor);
}
