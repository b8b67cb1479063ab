package org.gibbsblocks.tables.sbm;

import java.util.Arrays;
import java.util.Optional;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.tables.data.Names;

/** Tells memberships and blocks of different fits apart, by the blocks' sizes. */
final class BlockSizeCheck {
  /** Two probabilities this close may have been a tie, or have been rounded. */
  private static final double TIE = 1e-3;

  private BlockSizeCheck() {}

  /**
   * Says how the two contradict each other. Nodes may have been left out or added, but not both.
   *
   * @param fitted whether a fit wrote the memberships; typed ones may regroup the nodes
   */
  static Optional<String> contradiction(Memberships nodes, BlocksTable table, boolean fitted) {
    if (table.sizes().isEmpty()) {
      return Optional.empty();
    }
    int[] sizes = table.sizes().get();
    int[] least = new int[sizes.length];
    int[] most = new int[sizes.length];
    for (int node = 0; node < nodes.nodes().total(); node++) {
      count(nodes, node, least, most);
    }
    long added = nodes.nodes().total() - Arrays.stream(sizes).asLongStream().sum();
    SideSizes blocks = table.names().shape();
    for (int block = 0; block < sizes.length; block++) {
      boolean tooMany = added <= 0 && least[block] > sizes[block];
      boolean tooFew = added >= 0 && most[block] < sizes[block];
      if (fitted ? tooMany || tooFew : added == 0 && tooFew && most[block] == 0) {
        return Optional.of(
            String.format(
                "it has %s nodes in %s %s, to which the blocks table gives the size %s.",
                tooMany ? least[block] : most[block],
                (SideNames.name(table.model().kind(), blocks.sideOf(block)) + " block").strip(),
                Names.quote(table.names().label(block)),
                sizes[block]));
      }
    }
    return Optional.empty();
  }

  /** Counts the node for the block that is surely its most probable, and for all that may be. */
  private static void count(Memberships nodes, int node, int[] surely, int[] perhaps) {
    int from = nodes.starts()[node];
    int to = nodes.starts()[node + 1];
    double best = 0;
    for (int at = from; at < to; at++) {
      best = Math.max(best, nodes.shares()[at]);
    }
    int tied = 0;
    int block = 0;
    for (int at = from; at < to; at++) {
      if (nodes.shares()[at] > best - TIE) {
        block = nodes.blocks()[at];
        perhaps[block]++;
        tied++;
      }
    }
    surely[block] += tied == 1 ? 1 : 0;
  }
}
