/**
 * Predicts and ranks pairs of nodes. Start at {@link org.gibbsblocks.core.sbm.predict.LinkModel};
 * {@link org.gibbsblocks.core.sbm.predict.TopPairs} finds its likeliest pairs.
 */
package org.gibbsblocks.core.sbm.predict;
