package org.gibbsblocks.tables.sbm.vem.input;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.read.EdgeTable;
import org.gibbsblocks.tables.sbm.SideNames;

/** Puts the names of a bipartite network on their sides. A name may be a node on each. */
final class BipartiteSides {
  private static final String OTHER_KIND =
      "If the network does not have two sides, set network to undirected or directed.";

  private final EdgeList list;
  private final VemColumns columns;
  private final EdgeTable edges;
  private final BitSet[] members;
  private final int[] ofEntries;

  /** Turns the list's pairs source first where the nodes table, or the edges, tell their sides. */
  BipartiteSides(
      EdgeList list, List<NodeTableReader.Entry> nodeRows, VemColumns columns, EdgeTable edges) {
    this.edges = edges;
    this.list = list;
    this.columns = columns;
    members = new BitSet[] {list.inRole(0), list.inRole(1)};
    Map<String, Integer> labels = labels(nodeRows);
    ofEntries = nodeRows.stream().mapToInt(entry -> sideOf(entry, labels)).toArray();
    BitSet[] listed = {new BitSet(), new BitSet()};
    for (int entry = 0; entry < ofEntries.length; entry++) {
      listed[ofEntries[entry]].set(nodeRows.get(entry).name());
    }
    boolean complete =
        !listed[0].intersects(listed[1])
            && listed[0].cardinality() + listed[1].cardinality() == list.names().size();
    for (int side = 0; side < 2; side++) {
      if (complete) {
        members[side].clear();
      }
      members[side].or(listed[side]);
    }
    boolean distinct = !members[0].intersects(members[1]);
    for (int line = complete ? 0 : list.edgeLines(); line < list.size(); line++) {
      if (distinct) {
        orient(line);
      }
      members[0].set(list.sources[line]);
      members[1].set(list.targets[line]);
    }
  }

  BitSet[] members() {
    return members;
  }

  /** The side of each row of the nodes table. */
  int[] ofEntries() {
    return ofEntries;
  }

  /** The user's two words: by their meaning, or else by where most of their nodes stand. */
  private Map<String, Integer> labels(List<NodeTableReader.Entry> nodeRows) {
    Map<String, Integer> leanings = new TreeMap<>();
    for (NodeTableReader.Entry entry : nodeRows) {
      if (!entry.side().isEmpty()) {
        leanings.merge(entry.side(), leaning(entry.name()), Integer::sum);
      }
      if (leanings.size() > 2
          && leanings.keySet().stream().anyMatch(w -> SideNames.named(w).isEmpty())) {
        throw columns
            .side()
            .orElseThrow()
            .refusal(
                entry.row(),
                "a bipartite network has two sides, not "
                    + Names.quote(leanings.keySet())
                    + ". "
                    + OTHER_KIND);
      }
    }
    Map<String, Integer> sides = new TreeMap<>();
    int total = leanings.values().stream().mapToInt(Integer::intValue).sum();
    leanings.forEach(
        (label, leaning) -> {
          OptionalInt named = SideNames.named(label);
          int lead = leaning - (total - leaning);
          if (named.isPresent() || lead != 0) {
            sides.put(label, named.orElse(lead > 0 ? 0 : 1));
          }
        });
    return sides;
  }

  /** 1 for a name that is only a source, -1 for one that is only a target, else 0. */
  private int leaning(int name) {
    return (members[0].get(name) ? 1 : 0) - (members[1].get(name) ? 1 : 0);
  }

  private int sideOf(NodeTableReader.Entry entry, Map<String, Integer> labels) {
    Integer labelled = labels.get(entry.side());
    if (labelled != null) {
      return labelled;
    }
    if (leaning(entry.name()) == 0) {
      throw columns
          .node()
          .orElseThrow()
          .refusal(
              entry.row(),
              "the network is bipartite, and the edges do not tell this node's side. Write source"
                  + " or target in a Side column. "
                  + OTHER_KIND);
    }
    return leaning(entry.name()) > 0 ? 0 : 1;
  }

  private void orient(int line) {
    int source = leaning(list.sources[line]);
    int target = leaning(list.targets[line]);
    if (source == target && source != 0) {
      String problem =
          "the network is bipartite, and both nodes are on one side. Remove the row. " + OTHER_KIND;
      throw line < list.edgeLines()
          ? edges.refusal(list.rows[line], problem)
          : columns.unobserved().orElseThrow().second().refusal(list.rows[line], problem);
    }
    if (source < target) {
      list.flip(line);
    }
  }
}
