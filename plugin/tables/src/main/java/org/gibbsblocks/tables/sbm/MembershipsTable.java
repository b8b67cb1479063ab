package org.gibbsblocks.tables.sbm;

import java.util.List;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.tables.read.KeyIndex;

/** The nodes of a fit, with their names on each side. */
public record MembershipsTable(Memberships memberships, List<KeyIndex> names) {
  /** The index of a node, or -1. */
  public int find(int side, String key) {
    int index = names.get(side).find(key);
    return index < 0 ? -1 : memberships.nodes().first(side) + index;
  }

  public String name(int node) {
    int side = memberships.nodes().sideOf(node);
    return names.get(side).keys().get(node - memberships.nodes().first(side));
  }
}
