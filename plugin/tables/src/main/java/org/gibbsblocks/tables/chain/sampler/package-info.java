/**
 * Gibbs Chain Sampler. {@link org.gibbsblocks.tables.chain.sampler.ChainSamplerNode} declares it,
 * and {@link org.gibbsblocks.tables.chain.sampler.SampledChain} does its work.
 */
package org.gibbsblocks.tables.chain.sampler;
