package org.gibbsblocks.core.sbm.internal.evidence;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.Criterion;
import org.gibbsblocks.core.sbm.law.CellFactor;
import org.gibbsblocks.core.sbm.law.ConjugateFamily;

/**
 * One factor of a layer's likelihood, with a prior for the cells inside blocks and one for the
 * rest.
 */
record FactorPrior(
    CellFactor factor, int layer, CellPrior.Learned inside, CellPrior.Learned between) {
  /** The smallest shape is this power of 4. */
  private static final int LEAST_POWER = -4;

  private static final int FEW_NODES = 2000;

  static FactorPrior learn(CellFactor factor, int layer, BlockTotals totals) {
    double[] trials = totals.ofCells(factor.trials());
    double[] sums = totals.ofCells(factor.total());
    double usual =
        factor.family().centre(totals.ofLayer(trials, layer), totals.ofLayer(sums, layer));
    int first = totals.cell(totals.network().forward(layer), 0, 0);
    // Between the communities of a small network, no pair is presumed empty: each knot of triangles
    // would else pay for a block. Otherwise, empty pairs are what lets many blocks be told apart.
    boolean few = totals.network().size() <= FEW_NODES && hasCommunities(totals, layer);
    int leastBetween = few && factor.trials() == CellFactor.Total.PAIRS ? 0 : LEAST_POWER;
    CellPrior.Learned[] priors = new CellPrior.Learned[2];
    for (int kind = 0; kind < priors.length; kind++) {
      boolean diagonal = kind == 0;
      int[] cells = observedCells(totals, trials, first, diagonal);
      priors[kind] =
          CellPrior.learn(
              factor.family(),
              ArrayAlgebra.select(trials, cells),
              ArrayAlgebra.select(sums, cells),
              usual,
              diagonal ? LEAST_POWER : leastBetween);
    }
    return new FactorPrior(factor, layer, priors[0], priors[1]);
  }

  private static int[] observedCells(
      BlockTotals totals, double[] trials, int first, boolean inside) {
    double[] pairs = totals.ofCells(CellFactor.Total.PAIRS);
    int blocks = totals.blocks();
    int[] cells = new int[inside ? blocks : blocks * blocks];
    int count = 0;
    for (int q = 0; q < blocks; q++) {
      for (int l = inside ? q : 0; l < (inside ? q + 1 : blocks); l++) {
        int cell = first + q * blocks + l;
        if ((q == l) == inside && trials[cell] > 0 && pairs[cell] > 0) {
          cells[count++] = cell;
        }
      }
    }
    return Arrays.copyOf(cells, count);
  }

  /**
   * Whether edges are denser inside blocks than overall. Real weights on all pairs have no density.
   */
  private static boolean hasCommunities(BlockTotals totals, int layer) {
    int d = totals.network().forward(layer);
    double[] pairs = totals.ofCells(CellFactor.Total.PAIRS);
    double[] edges = totals.edgeCounts();
    int[] inside = IntStream.range(0, totals.blocks()).map(q -> totals.cell(d, q, q)).toArray();
    return totals.network().law().hasZeros()
        && Arrays.stream(ArrayAlgebra.select(edges, inside)).sum() * totals.ofLayer(pairs, layer)
            > Arrays.stream(ArrayAlgebra.select(pairs, inside)).sum()
                * totals.ofLayer(edges, layer);
  }

  CellPrior.Learned of(boolean isInside) {
    return isInside ? inside : between;
  }

  double logEvidence() {
    return inside.logEvidence() + between.logEvidence();
  }

  /** This factor's part of the rises. */
  Criterion.CellRise rises(BlockTotals totals) {
    ConjugateFamily family = factor.family();
    double[] trials = totals.ofCells(factor.trials());
    double[] sums = totals.ofCells(factor.total());
    return (cell, isInside, morePairs, moreEdges, moreSum) -> {
      double moreTrials = factor.trials().of(morePairs, moreEdges, moreSum);
      CellPrior prior = of(isInside).loose();
      return moreTrials > 0
          ? family.logPredictive(
              prior.trials() + trials[cell],
              prior.total() + sums[cell],
              moreTrials,
              factor.total().of(morePairs, moreEdges, moreSum))
          : 0;
    };
  }

  /** This factor's part of the gain from merging two blocks. */
  double mergeGain(BlockTotals totals, int a, int b) {
    ConjugateFamily family = factor.family();
    double[] trials = totals.ofCells(factor.trials());
    double[] sums = totals.ofCells(factor.total());
    int directions = totals.network().kind().ways();
    int forward = totals.network().forward(layer);
    CellPrior prior = between.loose();
    double gain = 0;
    for (int d = forward; d < forward + directions; d++) {
      for (int l = 0; l < totals.blocks(); l++) {
        int one = totals.cell(d, a, l);
        int other = totals.cell(d, b, l);
        if (l != a && l != b && trials[one] > 0 && trials[other] > 0) {
          // The sum is symmetric, and quickest where an empty cell is added.
          int kept = sums[other] == 0 ? one : other;
          int added = one + other - kept;
          gain +=
              family.logPredictive(
                      prior.trials() + trials[kept],
                      prior.total() + sums[kept],
                      trials[added],
                      sums[added])
                  - logMarginal(prior, trials[added], sums[added]);
        }
      }
    }
    int[] cells = {
      totals.cell(forward, a, a),
      totals.cell(forward, b, b),
      totals.cell(forward, a, b),
      totals.cell(forward, b, a)
    };
    double allTrials = 0;
    double allSums = 0;
    for (int i = 0; i < 2 + directions; i++) {
      allTrials += trials[cells[i]];
      allSums += sums[cells[i]];
      gain -= logMarginal(of(i < 2).loose(), trials[cells[i]], sums[cells[i]]);
    }
    return gain + logMarginal(inside.loose(), allTrials, allSums);
  }

  private double logMarginal(CellPrior prior, double trials, double total) {
    return trials > 0
        ? factor.family().logPredictive(prior.trials(), prior.total(), trials, total)
        : 0;
  }
}
