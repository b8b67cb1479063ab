/**
 * The arithmetic that the exact back ends share. {@link
 * org.gibbsblocks.core.ising.exact.algebra.TaylorSeries} says how derivatives are carried, and
 * {@link org.gibbsblocks.core.ising.exact.algebra.VectorLoops} has the inner loops.
 */
package org.gibbsblocks.core.ising.exact.algebra;
