package org.gibbsblocks.core.ising.model;

/** What happens at the sides of a lattice. */
public enum Boundary {
  FREE,
  /** The last column is joined to the first, so each row is a ring. */
  CYLINDER,
  /** Rows and columns are rings. */
  TORUS,
  /** The graph of a free boundary, whose {@link Lattice#outerRing} the caller holds. */
  FIXED
}
