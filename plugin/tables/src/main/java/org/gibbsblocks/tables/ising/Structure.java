package org.gibbsblocks.tables.ising;

/** Where the neighbours of a model come from. */
public enum Structure {
  LATTICE,
  GRAPH,
  ALL_PAIRS
}
