package org.gibbsblocks.core.sbm.internal.search;

import java.util.function.IntPredicate;
import org.gibbsblocks.core.numerics.Largest;
import org.gibbsblocks.core.numerics.RowSum;
import org.gibbsblocks.core.run.Run;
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

  /** How well each block's parameters fit what one node of each block expects. */
  private final double[][] fits;

  SimilarBlocks(Partition partition, Run run) {
    totals = partition.totals();
    Network network = partition.network();
    BlockParameters parameters = partition.criterion().smoothed(totals);
    int blocks = totals.blocks();
    int statistics = network.likelihood().countsEdges() ? 2 : 1;
    int width = statistics * network.directions().size() * blocks;
    double[][] naturals = new double[blocks][width];
    double[][] expected = new double[width][blocks];
    for (int q = 0; q < blocks; q++) {
      for (int d = 0, at = 0; d < network.directions().size(); d++) {
        for (int l = 0; l < blocks; l++, at += statistics) {
          if (totals.arePaired(q, l)) {
            Connection cell = parameters.along(network, d, q, l);
            NaturalParameters natural = network.likelihood().natural(cell);
            double edges = totals.mass(d, l) * (statistics == 2 ? cell.presence() : 1);
            naturals[q][at + statistics - 1] = natural.perEdge();
            expected[at + statistics - 1][q] = edges;
            naturals[q][at] = natural.perSum();
            expected[at][q] = edges * network.likelihood().statistic(cell.connectivity());
          }
        }
      }
    }
    fits = RowSum.product(naturals, expected, run);
  }

  /** Whether a shortlist saves time among so many blocks. */
  static boolean pays(int blocks) {
    return blocks > 3 * PARTNERS;
  }

  /** The nearest blocks of the same side, among those that {@code isOpen}. */
  int[] nearest(int block, IntPredicate isOpen) {
    double[] nearness = new double[fits.length];
    for (int other = 0; other < fits.length; other++) {
      double divergence =
          fits[block][block] + fits[other][other] - fits[block][other] - fits[other][block];
      nearness[other] = -divergence / (1 / totals.size(block) + 1 / totals.size(other));
    }
    return Largest.indices(
        nearness,
        PARTNERS,
        l -> l != block && totals.side(l) == totals.side(block) && isOpen.test(l));
  }
}
