/**
 * Samples of an Ising or Potts model: exact draws where they are affordable, else Markov chains
 * that are seen to converge. Callers need only {@link
 * org.gibbsblocks.core.ising.mcmc.IsingSampler}, its options and its report; the packages below
 * this one are its internals. Start reading at {@code SamplingPlanner}, which chooses the method.
 */
package org.gibbsblocks.core.ising.mcmc;
