/**
 * Internal: maximum likelihood with simulated log partitions. Start at {@link
 * org.gibbsblocks.core.ising.fit.montecarlo.MonteCarloEstimator}.
 */
package org.gibbsblocks.core.ising.fit.montecarlo;
