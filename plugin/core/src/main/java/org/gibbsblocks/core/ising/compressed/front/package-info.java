/**
 * The front as a matrix product state, and what is done with it at one truncation. Start at {@link
 * org.gibbsblocks.core.ising.compressed.front.RowAbsorption}, which takes it over one row. {@link
 * org.gibbsblocks.core.ising.compressed.front.TwoWayPass} joins the fronts from above and below.
 */
package org.gibbsblocks.core.ising.compressed.front;
