package org.gibbsblocks.core.sbm.internal.vem;

import java.util.Arrays;
import org.gibbsblocks.core.sbm.law.NaturalParameters;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * How much likelier an edge is than a zero, for each block of a node and of its partner. A table is
 * scaled to a largest entry of 1, and has the logarithm of that scale as one more entry.
 */
final class EdgeFactors {
  /** Tables are kept for the counts below this. */
  private static final int KEPT = 64;

  /** Keeps every message positive. */
  private static final double LEAST = 1e-30;

  private final double[][] perEdge;
  private final double[][] perSum;
  private final double[][][] kept;
  private final double[] scratch;

  EdgeFactors(BlockTotals totals, BlockParameters parameters) {
    int blocks = totals.blocks();
    int directions = totals.mass.length;
    perEdge = new double[directions][blocks * blocks];
    perSum = new double[directions][blocks * blocks];
    kept = new double[directions][KEPT][0];
    scratch = new double[blocks * blocks + 1];
    for (int d = 0; d < directions; d++) {
      Arrays.fill(perEdge[d], Double.NEGATIVE_INFINITY);
      for (int q = 0; q < blocks; q++) {
        for (int l = 0; l < blocks; l++) {
          if (totals.arePaired(q, l)) {
            NaturalParameters natural =
                totals.network.likelihood().natural(parameters.along(totals.network, d, q, l));
            perEdge[d][q * blocks + l] = natural.perEdge();
            perSum[d][q * blocks + l] = natural.perSum();
          }
        }
      }
    }
  }

  /** By the node's block, then its partner's. The next call may overwrite it. */
  double[] of(int direction, double statistic) {
    int count = (int) statistic;
    if (count != statistic || count < 0 || count >= KEPT) {
      return fill(direction, statistic, scratch);
    }
    if (kept[direction][count].length == 0) {
      kept[direction][count] = fill(direction, statistic, new double[scratch.length]);
    }
    return kept[direction][count];
  }

  private double[] fill(int d, double statistic, double[] table) {
    int cells = table.length - 1;
    double largest = Double.NEGATIVE_INFINITY;
    for (int cell = 0; cell < cells; cell++) {
      table[cell] = perEdge[d][cell] + perSum[d][cell] * statistic;
      largest = Math.max(largest, table[cell]);
    }
    for (int cell = 0; cell < cells; cell++) {
      table[cell] = Math.max(LEAST, Math.exp(table[cell] - largest));
    }
    table[cells] = largest;
    return table;
  }
}
