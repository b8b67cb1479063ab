package org.gibbsblocks.tables.ising.sites;

/** Where the neighbours of a model come from. */
public enum SiteStructure {
  LATTICE,
  GRAPH,
  ALL_PAIRS
}
