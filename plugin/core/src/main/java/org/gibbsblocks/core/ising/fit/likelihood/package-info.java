/**
 * Internal: exact maximum likelihood. Start at {@link
 * org.gibbsblocks.core.ising.fit.likelihood.LikelihoodEstimator}; {@link
 * org.gibbsblocks.core.ising.fit.likelihood.LikelihoodParts} says which log partitions a sample
 * needs.
 */
package org.gibbsblocks.core.ising.fit.likelihood;
