/**
 * What a chain is: its states, positions and terms. Start at {@link
 * org.gibbsblocks.core.chain.model.GibbsChain}. {@link
 * org.gibbsblocks.core.chain.model.TransitionLaws} checks the terms of a Markov chain.
 */
package org.gibbsblocks.core.chain.model;
