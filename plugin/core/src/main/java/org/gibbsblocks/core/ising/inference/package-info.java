/**
 * Chooses between exact and compressed inference. Start at {@link
 * org.gibbsblocks.core.ising.inference.Precision}, which says what the user asked for and gives the
 * {@link org.gibbsblocks.core.ising.exact.Inference} that keeps to it.
 */
package org.gibbsblocks.core.ising.inference;
