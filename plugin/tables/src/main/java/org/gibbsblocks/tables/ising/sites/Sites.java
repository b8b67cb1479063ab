package org.gibbsblocks.tables.ising.sites;

import java.util.BitSet;
import java.util.Map;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.WeightedSet;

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

  /** The edges of each class, in the order of their names; none without classes. */
  default Map<String, WeightedSet> edgeClasses() {
    return Map.of();
  }

  default int count() {
    return graph().sites();
  }
}
