/**
 * Inference on lattices of any width, with the recursion's front kept as a matrix product state of
 * small rank. Start at {@link org.gibbsblocks.core.ising.compressed.CompressedInference}. A {@code
 * CellGrid} lays the graph out, {@code RowAbsorption} takes a front over one row, and {@code
 * TwoWayPass} joins the fronts from above and below into Log Z, its error and the marginals.
 */
package org.gibbsblocks.core.ising.compressed;
