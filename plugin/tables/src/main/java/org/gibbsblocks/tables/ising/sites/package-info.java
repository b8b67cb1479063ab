/**
 * The sites of a model and what tables call them: a lattice with coordinates, or named nodes with a
 * graph. Start at {@code Sites}.
 */
package org.gibbsblocks.tables.ising.sites;
