package org.gibbsblocks.core.sbm;

/** Which pairs of nodes a network has. No node is paired with itself. */
public enum NetworkKind {
  UNDIRECTED,
  DIRECTED,
  /** Each node of the source side, side 0, with each node of the target side, side 1. */
  BIPARTITE;

  public int sides() {
    return this == BIPARTITE ? 2 : 1;
  }

  /** The roles in which a node has pairs: as their source and as their target, or just one. */
  public int ways() {
    return this == DIRECTED ? 2 : 1;
  }

  /** The pairs among so many nodes; {@code targets} is 0 unless the network is bipartite. */
  public double pairs(double sources, double targets) {
    return switch (this) {
      case UNDIRECTED -> sources * (sources - 1) / 2;
      case DIRECTED -> sources * (sources - 1);
      case BIPARTITE -> sources * targets;
    };
  }
}
