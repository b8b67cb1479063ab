/**
 * Exact sums, laws and samples of a Gibbs chain. Start at {@link
 * org.gibbsblocks.core.chain.ChainNormaliser}, or at {@link
 * org.gibbsblocks.core.chain.ChainSampler}. The chain itself is in {@code model}; {@code route},
 * {@code scaled} and {@code mass} are internal.
 */
package org.gibbsblocks.core.chain;
