/**
 * Fits chains to {@link org.gibbsblocks.core.chain.learn.ObservedSequences}. Start at {@link
 * org.gibbsblocks.core.chain.learn.MarkovFit}; hidden Markov models are in {@code hidden}.
 */
package org.gibbsblocks.core.chain.learn;
