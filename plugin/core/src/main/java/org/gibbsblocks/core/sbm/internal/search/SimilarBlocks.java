package org.gibbsblocks.core.sbm.internal.search;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.NaturalParameters;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * Shortlists the blocks that a block might merge with, by the symmetrised divergence between their
 * rows of parameters. All pairs cost Q³, but only in products, where exact gains take logarithms.
 */
final class SimilarBlocks {
  private static final int PARTNERS = 6;

  private final BlockTotals totals;

  /**
   * By block: the natural parameters of its cells, and the totals that one node expects in them.
   */
  private final double[][] naturals;

  private final double[][] expected;
  private final double[] ownFits;

  SimilarBlocks(Partition partition) {
    totals = partition.totals();
    Network network = partition.network();
    BlockParameters parameters = partition.criterion().smoothed(totals);
    int blocks = totals.blocks();
    int statistics = network.emission().countsEdges() ? 2 : 1;
    int width = statistics * network.directions().size() * blocks;
    naturals = new double[blocks][width];
    expected = new double[blocks][width];
    ownFits = new double[blocks];
    for (int q = 0; q < blocks; q++) {
      for (int d = 0, at = 0; d < network.directions().size(); d++) {
        for (int l = 0; l < blocks; l++, at += statistics) {
          if (totals.arePaired(q, l)) {
            Connection cell = parameters.along(network, d, q, l);
            NaturalParameters natural = network.emission().natural(cell);
            double edges = totals.mass(d, l) * (statistics == 2 ? cell.presence() : 1);
            naturals[q][at + statistics - 1] = natural.perEdge();
            expected[q][at + statistics - 1] = edges;
            naturals[q][at] = natural.perSum();
            expected[q][at] = edges * network.emission().statistic(cell.connectivity());
          }
        }
      }
      ownFits[q] = ArrayAlgebra.dot(naturals[q], expected[q]);
    }
  }

  /** Whether a shortlist saves time among so many blocks. */
  static boolean pays(int blocks) {
    return blocks > 3 * PARTNERS;
  }

  /** The nearest blocks of the same side, among those that {@code isOpen}. */
  int[] nearest(int block, IntPredicate isOpen) {
    double[] distances = new double[ownFits.length];
    int[] others =
        IntStream.range(0, distances.length)
            .filter(l -> l != block && totals.side(l) == totals.side(block))
            .filter(isOpen)
            .toArray();
    for (int other : others) {
      double divergence =
          ownFits[block]
              + ownFits[other]
              - ArrayAlgebra.dot(naturals[block], expected[other])
              - ArrayAlgebra.dot(naturals[other], expected[block]);
      distances[other] = divergence / (1 / totals.size(block) + 1 / totals.size(other));
    }
    return Arrays.stream(others)
        .boxed()
        .sorted(Comparator.comparingDouble(other -> distances[other]))
        .limit(PARTNERS)
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
