/**
 * A graph and a model drawn as a rectangular tensor network. Start at {@link
 * org.gibbsblocks.core.ising.compressed.grid.CellGrid}.
 */
package org.gibbsblocks.core.ising.compressed.grid;
