package org.gibbsblocks.core.sbm.internal.hierarchy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.sbm.internal.evidence.CellPrior;
import org.gibbsblocks.core.sbm.internal.hierarchy.BlockGraph.Factor;
import org.gibbsblocks.core.sbm.law.ConjugateFamily;

/**
 * log P(cells between blocks, grouping), where the cells between two groups share the mean of their
 * prior, and all cells its shape. Those means have learned priors in turn. The shape leaves room
 * for cells that merely differ, so these make no groups. It costs the cells.
 *
 * @param powers each factor's most probable shape, as a power of 4
 * @param tempered the cells, each weighed by what it tells of its prior's mean. Sums of these are
 *     nearly sufficient for a grouping, as in quasi-likelihood.
 */
record GroupEvidence(double value, double[] powers, BlockGraph tempered) {
  private static final double STEP = 0.5;
  private static final int LEAST_POWER = -4;
  private static final double MOST_POWER = 9;

  /** A prior with this many times the trials fixes a mean. */
  private static final double CERTAIN = 1e5;

  /** The shapes are sought from {@code startPowers}. */
  static GroupEvidence of(BlockGraph graph, BlockGroups grouping, double[] startPowers) {
    int[] targets = graph.cellsUnder(grouping);
    // Layers, directions and factors may all repeat the same chance, so each pays for the grouping.
    double value = graph.factors().size() * graph.directions() * grouping.logPrior();
    double[] powers = startPowers.clone();
    List<Factor> tempered = new ArrayList<>();
    for (int f = 0; f < powers.length; f++) {
      Pools pools = Pools.of(graph.factors().get(f), targets, grouping.count());
      Shape below = pools.under(powers[f] - STEP);
      Shape best = pools.under(powers[f]);
      Shape above = pools.under(powers[f] + STEP);
      while (above.value > best.value && above.power < MOST_POWER) {
        below = best;
        best = above;
        above = pools.under(best.power + STEP);
      }
      while (below.value > best.value && below.power > LEAST_POWER) {
        above = best;
        best = below;
        below = pools.under(best.power - STEP);
      }
      value += peak(below.value, best.value, above.value);
      powers[f] = best.power;
      tempered.add(pools.tempered(best));
      value +=
          pools.gainFromSharing(
              best, tempered.get(f), cell -> targets[cell] % (grouping.count() + 1) == 0);
    }
    return new GroupEvidence(
        value, powers, new BlockGraph(graph.shape(), graph.directed(), tempered));
  }

  /** The top of the parabola through three values, where the middle one is the largest. */
  private static double peak(double below, double middle, double above) {
    return middle > below && middle > above
        ? middle + (above - below) * (above - below) / (8 * (2 * middle - below - above))
        : middle;
  }

  private record Shape(double power, CellPrior[] priors, double value) {}

  /** One factor's cells that have trials, by their pair of groups. */
  private record Pools(Factor factor, int[][] cells, double[][] trials, double[][] totals) {
    static Pools of(Factor factor, int[] targets, int groups) {
      int none = groups * groups;
      int[] keys = new int[targets.length];
      Arrays.setAll(keys, cell -> factor.trials()[cell] > 0 ? targets[cell] : none);
      CountingSort sort = CountingSort.counted(none + 1, keys.length, cell -> keys[cell]);
      int[] order = new int[keys.length];
      for (int cell = 0; cell < keys.length; cell++) {
        order[sort.place(keys[cell])] = cell;
      }
      List<int[]> cells = new ArrayList<>();
      for (int key = 0; key < none; key++) {
        if (sort.starts()[key] < sort.starts()[key + 1]) {
          cells.add(Arrays.copyOfRange(order, sort.starts()[key], sort.starts()[key + 1]));
        }
      }
      return new Pools(
          factor,
          cells.toArray(int[][]::new),
          select(factor.trials(), cells),
          select(factor.totals(), cells));
    }

    private static double[][] select(double[] values, List<int[]> cells) {
      return cells.stream().map(pool -> ArrayAlgebra.select(values, pool)).toArray(double[][]::new);
    }

    Shape under(double power) {
      CellPrior[] priors = new CellPrior[cells.length];
      Arrays.setAll(priors, p -> CellPrior.withShape(factor.family(), trials[p], totals[p], power));
      return new Shape(
          power, priors, Arrays.stream(priors).mapToDouble(CellPrior::logEvidence).sum());
    }

    /** What the means gain from learned priors, inside groups and between them, over vague ones. */
    double gainFromSharing(Shape shape, Factor tempered, IntPredicate isInside) {
      ConjugateFamily family = factor.family();
      double[] allTrials = new double[cells.length];
      double[] allTotals = new double[cells.length];
      double gain = 0;
      for (int pool = 0; pool < cells.length; pool++) {
        for (int cell : cells[pool]) {
          allTrials[pool] += tempered.trials()[cell];
          allTotals[pool] += tempered.totals()[cell];
        }
        double mean = shape.priors[pool].total() / shape.priors[pool].trials();
        double sure = CERTAIN * allTrials[pool];
        gain +=
            CellPrior.costOfMean(allTrials[pool] / family.unit(mean))
                - family.logPredictive(sure, sure * mean, allTrials[pool], allTotals[pool]);
      }
      for (boolean inside : new boolean[] {true, false}) {
        int[] pools =
            IntStream.range(0, cells.length)
                .filter(p -> isInside.test(cells[p][0]) == inside)
                .toArray();
        gain +=
            CellPrior.learn(
                    family,
                    ArrayAlgebra.select(allTrials, pools),
                    ArrayAlgebra.select(allTotals, pools),
                    factor.mean(),
                    LEAST_POWER)
                .logEvidence();
      }
      return gain;
    }

    Factor tempered(Shape shape) {
      int all = factor.trials().length;
      Factor tempered = factor.with(new double[all], new double[all]);
      for (int pool = 0; pool < cells.length; pool++) {
        double strength = shape.priors[pool].trials();
        for (int i = 0; i < cells[pool].length; i++) {
          double weight = strength / (strength + trials[pool][i]);
          tempered.trials()[cells[pool][i]] = weight * trials[pool][i];
          tempered.totals()[cells[pool][i]] = weight * totals[pool][i];
        }
      }
      return tempered;
    }
  }
}
