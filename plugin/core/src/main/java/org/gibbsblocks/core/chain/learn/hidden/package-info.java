/**
 * Hidden Markov models. Start at {@link org.gibbsblocks.core.chain.learn.hidden.HiddenMarkovFit};
 * {@link org.gibbsblocks.core.chain.learn.hidden.BaumWelch} is one step of its search.
 */
package org.gibbsblocks.core.chain.learn.hidden;
