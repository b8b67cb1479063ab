package org.gibbsblocks.tables.ising.sites;

import java.util.BitSet;
import org.gibbsblocks.core.ising.model.Graph;

/** The sites of a model: their graph, and what tables call them. */
public sealed interface Sites permits LatticeSites, NamedSites {
  Graph graph();

  SiteStructure structure();

  /** What a model table's Source and Target, and the items layout, call a site. */
  String name(int site);

  /** The site of this name, or -1. */
  int find(String name);

  /** The sites that a fixed boundary holds; none for other boundaries. */
  BitSet ring();

  default int count() {
    return graph().sites();
  }
}
