package org.gibbsblocks.core.ising.mcmc;

/** How samples are drawn. */
public enum SamplingMethod {
  /** Exact draws where they are affordable, else a chain that is seen to forget its start. */
  AUTO,
  EXACT,
  GIBBS,
  SWENDSEN_WANG,
  COUPLING_FROM_THE_PAST,
  /** A Swendsen-Wang sweep and a Gibbs sweep in turn. */
  SWENDSEN_WANG_GIBBS,
  PARALLEL_TEMPERING,
  /** Draws from a compressed front, corrected by Metropolis steps. */
  COMPRESSED
}
