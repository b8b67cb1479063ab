/**
 * Stochastic block models. Build a {@link org.gibbsblocks.core.sbm.Network} and give it to {@link
 * org.gibbsblocks.core.sbm.BlockFitter}. The laws of an edge are in {@code law}, a model and its
 * predictions in {@code model}, and drawing networks in {@code sample}. Nothing here is n x n:
 * absent edges enter through block totals.
 */
package org.gibbsblocks.core.sbm;
