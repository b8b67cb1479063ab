package org.gibbsblocks.tables.sbm.vem.input;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;
import org.gibbsblocks.tables.read.EdgeList;
import org.jspecify.annotations.Nullable;

/** The network's nodes, by side and then by name: an order that the rows' order cannot change. */
public final class NetworkNodes {
  private final SideSizes shape;
  private final String[] names;
  private final NodeTableReader.@Nullable Entry[] entries;

  /**
   * Numbers the nodes, and turns the ends in the listing from names into nodes.
   *
   * @param members the names on each side, one side or two
   * @param sides the side of each row of the nodes table
   */
  NetworkNodes(
      EdgeList list,
      BitSet[] members,
      List<NodeTableReader.Entry> nodeRows,
      int[] sides,
      VemColumns columns,
      Run run) {
    int last = members.length - 1;
    shape = new SideSizes(members[0].cardinality(), last == 0 ? 0 : members[1].cardinality());
    names = new String[shape.total()];
    entries = new NodeTableReader.Entry[shape.total()];
    int[] ranks = list.names().sort(run::checkCancelled);
    int[] byRank = new int[ranks.length];
    for (int name = 0; name < ranks.length; name++) {
      byRank[ranks[name]] = name;
    }
    int[][] nodes = new int[members.length][ranks.length];
    List<String> keys = list.names().keys();
    for (int side = 0, node = 0; side <= last; side++) {
      for (int rank = 0; rank < ranks.length; rank++) {
        if (members[side].get(byRank[rank])) {
          names[node] = keys.get(rank);
          nodes[side][byRank[rank]] = node++;
        }
      }
    }
    NodeChunks.of(0, list.size(), list.size())
        .forEach(
            run,
            (chunk, from, to) -> {
              for (int line = from; line < to; line++) {
                list.sources[line] = nodes[0][list.sources[line]];
                list.targets[line] = nodes[last][list.targets[line]];
              }
            });
    for (int i = 0; i < sides.length; i++) {
      NodeTableReader.Entry entry = nodeRows.get(i);
      int node = nodes[sides[i]][entry.name()];
      NodeTableReader.Entry earlier = entries[node];
      if (earlier != null) {
        throw columns
            .node()
            .orElseThrow()
            .refusal(entry.row(), "row " + earlier.row() + " has the same node. Keep one of them.");
      }
      entries[node] = entry;
    }
  }

  public SideSizes shape() {
    return shape;
  }

  public String name(int node) {
    return names[node];
  }

  /** The node's row in the nodes table. */
  public Optional<NodeTableReader.Entry> entry(int node) {
    return Optional.ofNullable(entries[node]);
  }

  long unlisted() {
    return Arrays.stream(entries).filter(entry -> entry == null).count();
  }
}
