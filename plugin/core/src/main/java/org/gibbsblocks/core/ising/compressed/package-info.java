/**
 * Inference on lattices of any width, with the recursion's front kept as a matrix product state of
 * small rank. Start at {@link org.gibbsblocks.core.ising.compressed.CompressedInference}; {@code
 * RankSearch} raises the rank until the error is small enough. The packages below are internals.
 */
package org.gibbsblocks.core.ising.compressed;
