/**
 * Gibbs Chain Normaliser. {@link org.gibbsblocks.tables.chain.normaliser.ChainNormaliserNode}
 * declares it, and {@link org.gibbsblocks.tables.chain.normaliser.NormalisedChain} does its work.
 */
package org.gibbsblocks.tables.chain.normaliser;
