package org.gibbsblocks.tables.ising.model;

/** How the states of sites are arranged in a table. */
public enum DataLayout {
  /** A row for each site of each sample. */
  SITES,
  /** The table is the lattice. */
  GRID,
  /** A row for each sample, and a column for each site. */
  ITEMS
}
