package org.gibbsblocks.core.sbm.vem;

import java.util.function.ObjIntConsumer;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.network.Chunks;
import org.gibbsblocks.core.sbm.network.Kind;
import org.gibbsblocks.core.sbm.network.Network;

/** Counts {@link Totals} in one pass. Pairs without an edge enter as products of block totals. */
public final class Census {
  /** A difference of two sums that is this small a share of them is rounding. */
  private static final double ROUNDING = 1e-13;

  private static final long MOST_CELLS_AT_ONCE = 1 << 21;
  private static final int NODES_BETWEEN_CHECKS = 256;

  private final double[] sizes;
  private final double[][] mass;
  private final double[][] withheld;
  private final double[][] edges;
  private final double[][] sums;

  private Census(int directions, int blocks) {
    sizes = new double[blocks];
    mass = new double[directions][blocks];
    withheld = new double[blocks][blocks];
    edges = new double[blocks][blocks];
    sums = new double[blocks][blocks];
  }

  /** The totals of a partition; {@code sides} has the side of each block. */
  public static Totals of(Network network, int[] sides, int[] labels, Run run) {
    return count(network, sides, (profile, node) -> profile.read(node, labels), run);
  }

  static Totals of(Network network, int[] sides, Tau tau, Run run) {
    return count(network, sides, (profile, node) -> profile.read(node, tau), run);
  }

  private static Totals count(
      Network network, int[] sides, ObjIntConsumer<Profile> reader, Run run) {
    int blocks = sides.length;
    Chunks chunks = Chunks.of(network).atMost(MOST_CELLS_AT_ONCE / blocks / blocks);
    Census[] parts = new Census[chunks.count()];
    chunks.forEach(
        run,
        (chunk, from, to) -> {
          Census part = new Census(network.directions().size(), blocks);
          Profile profile = new Profile(network, blocks);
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

  private void add(Profile profile) {
    double own = profile.directions[0].own()[profile.node];
    for (int block = 0; block < sizes.length; block++) {
      double share = profile.membership[block];
      if (share > 0) {
        sizes[block] += share;
        for (int d = 0; d < mass.length; d++) {
          mass[d][block] += share * profile.directions[d].partner()[profile.node];
        }
        Rows.add(withheld[block], share * own, profile.withheld[0]);
        Rows.add(sums[block], share, profile.sums[0]);
        if (profile.countsEdges) {
          Rows.add(edges[block], share, profile.edges[0]);
        }
      }
    }
  }

  private void add(Census other) {
    Rows.add(sizes, 1, other.sizes);
    for (int d = 0; d < mass.length; d++) {
      Rows.add(mass[d], 1, other.mass[d]);
    }
    for (int block = 0; block < sizes.length; block++) {
      Rows.add(withheld[block], 1, other.withheld[block]);
      Rows.add(edges[block], 1, other.edges[block]);
      Rows.add(sums[block], 1, other.sums[block]);
    }
  }

  private Totals totals(Network network, int[] sides) {
    Totals totals = new Totals(network, sides, sizes, mass);
    boolean directed = network.kind() == Kind.DIRECTED;
    for (int q = 0; q < sides.length; q++) {
      for (int l = directed ? 0 : q; l < sides.length; l++) {
        double all = mass[mass.length - 1][q] * mass[0][l];
        double pairs = all - withheld[q][l];
        if (totals.arePaired(q, l) && pairs > ROUNDING * all) {
          double once = q == l && !directed ? 0.5 : 1;
          totals.addToCell(totals.cell(0, q, l), once, pairs, edges[q][l], sums[q][l]);
        }
      }
    }
    return totals;
  }
}
