/**
 * Elimination with one table of scaled doubles: the fast way for lattices. Start at {@link
 * org.gibbsblocks.core.ising.exact.frontier.FrontElimination}. A {@link
 * org.gibbsblocks.core.ising.exact.frontier.Tiling} cuts the steps of a {@link
 * org.gibbsblocks.core.ising.exact.frontier.Front} into passes that fit the cache, and the
 * recursions run those forward and backward.
 */
package org.gibbsblocks.core.ising.exact.frontier;
