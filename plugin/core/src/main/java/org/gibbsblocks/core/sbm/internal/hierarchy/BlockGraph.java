package org.gibbsblocks.core.sbm.internal.hierarchy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.numerics.Largest;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.law.CellFactor;
import org.gibbsblocks.core.sbm.law.ConjugateFamily;

/**
 * The network between blocks: what each factor of the likelihood has seen of each pair of them.
 *
 * @param directed whether the two orders of a pair are cells of their own
 */
public record BlockGraph(SideSizes shape, boolean directed, List<Factor> factors) {
  /**
   * Trials and totals by {@link #cell}, with the mean of the whole network.
   *
   * @param corrected whether the trials are products of propensities
   */
  record Factor(
      ConjugateFamily family,
      boolean corrected,
      double mean,
      double priorTrials,
      double[] trials,
      double[] totals) {
    Factor with(double[] newTrials, double[] newTotals) {
      return new Factor(family, corrected, mean, priorTrials, newTrials, newTotals);
    }

    /** A cell's distance from the mean, in standard errors but for a common factor. */
    double residual(int cell) {
      return (totals[cell] - trials[cell] * mean) / Math.sqrt(trials[cell] + priorTrials);
    }

    /** The log-probability of more trials in a cell, under a vague prior about the mean. */
    double rise(double hadTrials, double hadTotal, double moreTrials, double moreTotal) {
      return moreTrials > 0
          ? family.logPredictive(
              priorTrials + hadTrials, priorTrials * mean + hadTotal, moreTrials, moreTotal)
          : 0;
    }
  }

  /** The shape of the prior by which changes of groups are weighed. */
  private static final double VAGUE = 0.125;

  private static final int SCALINGS = 5;

  /** Under covariates, degree correction is hidden in the network's exposures. */
  public static BlockGraph of(BlockTotals totals, boolean degreeCorrected) {
    List<Factor> factors = new ArrayList<>();
    int cells = totals.blocks() * totals.blocks();
    for (CellFactor factor : totals.network().likelihood().factors(totals.variance())) {
      boolean corrected =
          degreeCorrected && factor.family() instanceof ConjugateFamily.GammaPoisson;
      for (int first = 0; first < totals.ofCells(factor.trials()).length; first += cells) {
        double[] trials = Arrays.copyOfRange(totals.ofCells(factor.trials()), first, first + cells);
        double[] sums = Arrays.copyOfRange(totals.ofCells(factor.total()), first, first + cells);
        double mean =
            factor.family().centre(Arrays.stream(trials).sum(), Arrays.stream(sums).sum());
        double prior = VAGUE * factor.family().unit(mean);
        factors.add(new Factor(factor.family(), corrected, mean, prior, trials, sums));
      }
    }
    boolean directed = totals.network().kind() == NetworkKind.DIRECTED;
    return new BlockGraph(totals.shape(), directed, factors).withoutInsides();
  }

  /** The network between groups. */
  public BlockGraph above(BlockGroups grouping) {
    return regrouped(grouping).withoutInsides();
  }

  /** The cells of groups, with those between the blocks of one group as its own cell. */
  BlockGraph regrouped(BlockGroups grouping) {
    int[] targets = cellsUnder(grouping);
    int cells = grouping.count() * grouping.count();
    List<Factor> sums = new ArrayList<>();
    for (Factor factor : factors) {
      Factor sum = factor.with(new double[cells], new double[cells]);
      for (int cell = 0; cell < targets.length; cell++) {
        sum.trials[targets[cell]] += factor.trials[cell];
        sum.totals[targets[cell]] += factor.totals[cell];
      }
      sums.add(sum);
    }
    return new BlockGraph(grouping.shape(), directed, sums);
  }

  /** For each cell, that of its two groups. */
  int[] cellsUnder(BlockGroups grouping) {
    BlockGraph groups = new BlockGraph(grouping.shape(), directed, List.of());
    int[] labels = grouping.labels();
    int[] targets = new int[size() * size()];
    for (int q = 0; q < labels.length; q++) {
      for (int l = 0; l < labels.length; l++) {
        targets[q * labels.length + l] = groups.cell(0, labels[q], labels[l]);
      }
    }
    return targets;
  }

  /**
   * What lies inside a block says nothing of which blocks belong together. Across two sides, that
   * is the cell of two blocks that stand out most for each other.
   */
  private BlockGraph withoutInsides() {
    for (Factor factor : factors) {
      int[] mates = new int[size()];
      Arrays.setAll(mates, block -> shape.targets() == 0 ? block : oddestPartner(factor, block));
      for (int block = 0; block < size(); block++) {
        if (mates[mates[block]] == block) {
          factor.trials[cell(0, block, mates[block])] = 0;
          factor.totals[cell(0, block, mates[block])] = 0;
        }
      }
      for (int round = 0; factor.corrected && round < SCALINGS; round++) {
        scale(factor);
      }
    }
    return this;
  }

  private int oddestPartner(Factor factor, int block) {
    double[] distances = new double[size()];
    Arrays.setAll(distances, other -> Math.abs(factor.residual(cell(0, block, other))));
    return Largest.indices(distances, 1, other -> shape.sideOf(other) != shape.sideOf(block))[0];
  }

  /** Degree correction, one level up: how much a block connects outwards makes no group. */
  private void scale(Factor factor) {
    for (int d = 0; d < directions(); d++) {
      for (int block = 0; block < size(); block++) {
        double seen = 0.5;
        double expected = 0.5;
        for (int other = 0; other < size(); other++) {
          seen += factor.totals[cell(d, block, other)];
          expected += factor.mean * factor.trials[cell(d, block, other)];
        }
        for (int other = 0; other < size(); other++) {
          factor.trials[cell(d, block, other)] *= seen / expected;
        }
      }
    }
  }

  int size() {
    return shape.total();
  }

  int directions() {
    return directed ? 2 : 1;
  }

  /** Without directions, half the cells are unused. */
  int cell(int direction, int own, int partner) {
    boolean ownFirst = directed ? direction == 0 : own <= partner;
    return ownFirst ? own * size() + partner : partner * size() + own;
  }
}
