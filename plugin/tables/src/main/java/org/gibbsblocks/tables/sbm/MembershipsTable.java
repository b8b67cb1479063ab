package org.gibbsblocks.tables.sbm;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.tables.read.KeyIndex;
import org.gibbsblocks.tables.sbm.terms.NodeCovariate;

/**
 * The nodes of a fit, with their names on each side, and their values of its covariates of nodes.
 */
public record MembershipsTable(
    Memberships memberships, List<KeyIndex> names, List<NodeCovariate> covariates) {
  /** The index of a node, or -1. */
  public int find(int side, String key) {
    int index = names.get(side).find(key);
    return index < 0 ? -1 : memberships.nodes().first(side) + index;
  }

  /** Two nodes by their indices. */
  public record Pair(int source, int target) {}

  /** The pair of two names, if both are known. A bipartite pair may be written target first. */
  public Optional<Pair> pair(String first, String second) {
    int side = memberships.nodes().targets() > 0 ? 1 : 0;
    int source = find(0, first);
    int target = find(side, second);
    if (source < 0 && target < 0) {
      source = find(0, second);
      target = find(side, first);
    }
    return source < 0 || target < 0 ? Optional.empty() : Optional.of(new Pair(source, target));
  }

  public String name(int node) {
    int side = memberships.nodes().sideOf(node);
    return names.get(side).keys().get(node - memberships.nodes().first(side));
  }
}
