package org.gibbsblocks.core.sbm.internal.vem;

import java.util.function.ObjIntConsumer;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;

/**
 * Counts {@link BlockTotals} in one pass. Pairs without an edge enter as products of block totals.
 */
public final class TotalsCounter {
  /** A difference of two sums that is this small a share of them is rounding. */
  private static final double ROUNDING = 1e-13;

  private static final long MOST_CELLS_AT_ONCE = 1 << 19;
  private static final int NODES_BETWEEN_CHECKS = 256;

  private final int ways;
  private final double[] sizes;
  private final double[][] mass;

  /** Those of the node at hand. */
  private final int[] ownBlocks;

  // By layer and the partner's block, then by block.
  private final double[][] withheld;
  private final double[][] edges;
  private final double[][] sums;

  private TotalsCounter(Network network, int blocks) {
    ways = network.kind().ways();
    ownBlocks = new int[blocks];
    sizes = new double[blocks];
    mass = new double[network.directions().size()][blocks];
    withheld = new double[network.layers() * blocks][blocks];
    edges = new double[network.layers() * blocks][blocks];
    sums = new double[network.layers() * blocks][blocks];
  }

  /** The totals of a partition; {@code sides} has the side of each block. */
  public static BlockTotals of(Network network, int[] sides, int[] labels, Run run) {
    return count(network, sides, (profile, node) -> profile.read(node, labels), run);
  }

  static BlockTotals of(Network network, int[] sides, MembershipMatrix tau, Run run) {
    return count(network, sides, (profile, node) -> profile.read(node, tau), run);
  }

  private static BlockTotals count(
      Network network, int[] sides, ObjIntConsumer<NodeTotals> reader, Run run) {
    int blocks = sides.length;
    NodeChunks chunks =
        NodeChunks.of(network).atMost(MOST_CELLS_AT_ONCE / blocks / blocks / network.layers());
    TotalsCounter[] parts = new TotalsCounter[chunks.count()];
    chunks.forEach(
        run,
        (chunk, from, to) -> {
          TotalsCounter part = new TotalsCounter(network, blocks);
          NodeTotals profile = new NodeTotals(network, blocks);
          for (int node = from; node < to; node++) {
            if (node % NODES_BETWEEN_CHECKS == 0) {
              run.checkCancelled();
            }
            reader.accept(profile, node);
            part.add(profile);
          }
          parts[chunk] = part;
        });
    for (int chunk = 1; chunk < parts.length; chunk++) {
      parts[0].add(parts[chunk]);
    }
    return parts[0].totals(network, sides);
  }

  private void add(NodeTotals profile) {
    TouchedBlocks touched = profile.touched;
    int count = 0;
    for (int i = 0; i < touched.count(); i++) {
      int block = touched.get(i);
      double share = profile.membership[block];
      if (share > 0) {
        ownBlocks[count++] = block;
        sizes[block] += share;
        for (int d = 0; d < mass.length; d++) {
          mass[d][block] += share * profile.directions[d].partner()[profile.node];
        }
      }
    }
    double own = profile.directions[0].own()[profile.node];
    for (int d = 0, first = 0; d < mass.length; d += ways, first += sizes.length) {
      addProducts(profile, count, own, profile.withheld[d], withheld, first);
      addProducts(profile, count, 1, profile.sums[d], sums, first);
      if (profile.countsEdges) {
        addProducts(profile, count, 1, profile.edges[d], edges, first);
      }
    }
  }

  /** Adds the node's memberships times its totals. Without directions, a triangle is enough. */
  private void addProducts(
      NodeTotals profile, int count, double factor, double[] totals, double[][] cells, int first) {
    TouchedBlocks touched = profile.touched;
    for (int i = 0, end = ways == 2 ? count : 0; i < touched.count(); i++) {
      int partner = touched.get(i);
      while (end < count && ownBlocks[end] <= partner) {
        end++;
      }
      if (totals[partner] != 0) {
        double[] row = cells[first + partner];
        double total = totals[partner];
        for (int j = 0; j < end; j++) {
          row[ownBlocks[j]] += profile.membership[ownBlocks[j]] * factor * total;
        }
      }
    }
  }

  private void add(TotalsCounter other) {
    ArrayAlgebra.add(sizes, other.sizes, 1);
    for (int d = 0; d < mass.length; d++) {
      ArrayAlgebra.add(mass[d], other.mass[d], 1);
    }
    for (int row = 0; row < sums.length; row++) {
      ArrayAlgebra.add(withheld[row], other.withheld[row], 1);
      ArrayAlgebra.add(edges[row], other.edges[row], 1);
      ArrayAlgebra.add(sums[row], other.sums[row], 1);
    }
  }

  private BlockTotals totals(Network network, int[] sides) {
    BlockTotals totals = new BlockTotals(network, sides, sizes, mass);
    boolean directed = network.kind() == NetworkKind.DIRECTED;
    for (int row = 0; row < sums.length; row++) {
      int l = row % sides.length;
      int d = network.forward(row / sides.length);
      for (int q = 0; q < (directed ? sides.length : l + 1); q++) {
        double all = mass[network.reverse(d)][q] * mass[d][l];
        double pairs = all - withheld[row][q];
        if (totals.arePaired(q, l) && pairs > ROUNDING * all) {
          double once = q == l && !directed ? 0.5 : 1;
          totals.addToCell(totals.cell(d, q, l), once, pairs, edges[row][q], sums[row][q]);
        }
      }
    }
    return totals;
  }
}
