package org.gibbsblocks.core.chain.learn.hidden;

import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.chain.learn.ObservedSequences;

/**
 * The law of an observation given the hidden state. Its parameters follow the chain's in one array.
 *
 * <p>Densities and posterior sums are tables with a column for each hidden state, padded to the
 * {@link ForwardBackward#stride}, and a row for each class of positions that are alike.
 */
interface Emissions {
  static Emissions of(ObservedSequences data, int hidden) {
    return data.measurements().length == 0
        ? new CategoricalEmissions(data, hidden)
        : new GaussianEmissions(data, hidden);
  }

  /** The row of each position. */
  int[] rows();

  int rowCount();

  /** How many parameters each hidden state has. */
  int width();

  /** Whether a hidden state's parameters are a law, or else free numbers. */
  boolean areLaws();

  /** Fills in the densities, at most 1, and gives the log of all that they were divided by. */
  double densities(double[] parameters, int offset, double[] densities);

  /** The M-step; laws are left as counts. */
  void maximise(double[] sums, double[] next, int offset);

  /** The gradient of the log-likelihood in the free numbers. */
  default void gradient(double[] sums, double[] parameters, int offset, double[] gradient) {}

  /** Start 0 spreads the hidden states evenly over what was observed, and the others at random. */
  void start(int number, UniformRandomProvider random, double[] parameters, int offset);

  /** The mean of a hidden state's observations, by which the states are numbered. */
  double mean(double[] parameters, int offset, int state);

  /** Whether a state has closed in on a single reading, where the likelihood has no bound. */
  default boolean hasCollapsed(double[] parameters, int offset) {
    return false;
  }

  /** Restates parameters that were fitted to other data, in place. */
  default void adopt(Emissions other, double[] parameters, int offset) {}

  /** One of a hidden state's parameters, in the user's units. */
  default double reported(double[] parameters, int offset, int state, int which) {
    return parameters[offset + state * width() + which];
  }
}
