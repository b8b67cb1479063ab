/**
 * The orders in which sites can be summed out, and the part of the exponent that each step takes
 * in. Start at {@link org.gibbsblocks.core.ising.exact.order.EliminationOrder}; the other classes
 * named for orders are heuristics that make one.
 */
package org.gibbsblocks.core.ising.exact.order;
