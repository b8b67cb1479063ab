/**
 * The sweeps that leave a model's law unchanged: Gibbs with its fast paths, Swendsen-Wang and
 * parallel tempering. Start at {@link org.gibbsblocks.core.ising.mcmc.kernel.MarkovKernel}, which
 * each implements on a {@link org.gibbsblocks.core.ising.mcmc.kernel.TargetModel}.
 */
package org.gibbsblocks.core.ising.mcmc.kernel;
