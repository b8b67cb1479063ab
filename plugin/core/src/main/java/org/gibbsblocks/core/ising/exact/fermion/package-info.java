/**
 * Closed forms for a uniform two-state lattice without a field, on a torus or with a free boundary.
 * Start at {@link org.gibbsblocks.core.ising.exact.fermion.FreeFermions}.
 */
package org.gibbsblocks.core.ising.exact.fermion;
