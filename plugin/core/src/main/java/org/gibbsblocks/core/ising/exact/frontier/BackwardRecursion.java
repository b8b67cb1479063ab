package org.gibbsblocks.core.ising.exact.frontier;

import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.ising.exact.algebra.VectorLoops;
import org.gibbsblocks.core.ising.exact.frontier.ForwardRecursion.Weighted;
import org.gibbsblocks.core.ising.exact.order.MarginalTally;
import org.gibbsblocks.core.ising.exact.order.SiteFactor;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * The backward recursion on a front. Plane 0 times the forward table is the law of the front. Each
 * further plane also weighs by a statistic's part in the steps that the backward recursion has
 * passed, so a covariance is found as that of each step's own part with this.
 */
final class BackwardRecursion {
  private final TilePool pool;
  private final List<IsingModel> statistics;
  private final List<MarginalTally> tallies;
  private final TaylorSeries series;

  /** The mean of what each plane weighs by, which the next pass takes out to keep the digits. */
  private final double[] excess;

  private double[][] after;

  /** There is a tally for each plane. The last pass must end with a table of 1. */
  BackwardRecursion(TilePool pool, List<IsingModel> statistics, List<MarginalTally> tallies) {
    this.pool = pool;
    this.statistics = statistics;
    this.tallies = tallies;
    series = new TaylorSeries(statistics.size(), 1);
    excess = new double[tallies.size()];
    after = pool.tables(tallies.size());
    for (int plane = 0; plane < after.length; plane++) {
      after[plane][0] = plane == 0 ? 1 : 0;
    }
  }

  /** Goes back through a pass, which started at this table, and tallies its factors. */
  void stepBack(Weighted weighted, double[] table) {
    TiledPass pass = weighted.pass();
    int steps = pass.steps().size();
    double[][][] parts = new double[steps][after.length][];
    double[][][] sources = new double[steps][after.length][];
    for (int k = 0; k < steps; k++) {
      sources[k][0] = weighted.weights()[k][0];
      for (int plane = 1; plane < after.length; plane++) {
        double[] part = pass.steps().get(k).factor().potential(statistics.get(plane - 1));
        sources[k][plane] = new double[part.length];
        for (int entry = 0; entry < part.length; entry++) {
          part[entry] -= k == steps - 1 ? excess[plane] : 0;
          sources[k][plane][entry] = part[entry] * weighted.weights()[k][0][entry];
        }
        parts[k][plane] = part;
      }
    }
    int tasks = TilePool.tasks(pass.tiles(), 4 * pass.entries() * after.length);
    double[][][][] sums = new double[steps][tasks][][];
    for (int k = 0; k < steps; k++) {
      int size = weighted.weights()[k][0].length;
      Arrays.setAll(sums[k], task -> new double[after.length][size]);
    }
    double[][] before = pool.tables(after.length);
    pool.forEach(
        pass.tiles(),
        tasks,
        (task, tile, scratch) -> {
          pass.readBefore(table, tile, scratch.tile(1, pass.rows()));
          double[][][] levels = ForwardRecursion.levels(weighted, scratch, pass.lanes());
          double[][] spare = scratch.tile(0, pass.spareRows());
          double[][][] rows = new double[after.length][][];
          for (int plane = 0; plane < rows.length; plane++) {
            rows[plane] = scratch.tile(1 + Tiling.USUAL_STEPS + plane, pass.rows());
            pass.readAfter(after[plane], tile, rows[plane]);
          }
          for (int k = steps - 1; k >= 0; k--) {
            SiteTransfer forward = pass.steps().get(k).transfer();
            for (int plane = 0; plane < rows.length; plane++) {
              forward.correlate(levels[k], rows[plane], sums[k][task][plane], pass.lanes());
            }
            forward.transposed().applyToSeries(series, sources[k], rows, spare, pass.lanes());
          }
          for (int plane = 0; plane < rows.length; plane++) {
            pass.writeBefore(rows[plane], before[plane], tile);
          }
        });
    pool.release(after);
    after = before;
    for (int k = steps - 1; k >= 0; k--) {
      tally(pass.steps().get(k).factor(), measures(sums[k], weighted.weights()[k][0]), parts[k]);
    }
  }

  private static double[][] measures(double[][][] sumsByTask, double[] weights) {
    double[][] measures = new double[sumsByTask[0].length][weights.length];
    for (double[][] sums : sumsByTask) {
      for (int plane = 0; plane < measures.length; plane++) {
        for (int entry = 0; entry < weights.length; entry++) {
          measures[plane][entry] += sums[plane][entry] * weights[entry];
        }
      }
    }
    return measures;
  }

  private void tally(SiteFactor factor, double[][] measures, double[][] parts) {
    double[] law = measures[0];
    // The mass is 1 but for rounding, which many steps would pile up.
    double mass = 0;
    for (double value : law) {
      mass += value;
    }
    for (double[] measure : measures) {
      for (int entry = 0; entry < law.length; entry++) {
        measure[entry] /= mass;
      }
    }
    for (int plane = 1; plane < measures.length; plane++) {
      double[] measure = measures[plane];
      double passed = 0;
      for (double value : measure) {
        passed += value;
      }
      double own = VectorLoops.dot(law, parts[plane], law.length);
      for (int entry = 0; entry < law.length; entry++) {
        measure[entry] += law[entry] * ((parts[plane][entry] - own) / 2 - passed);
      }
      excess[plane] = passed + own;
      factor.tally(measure, tallies.get(plane));
    }
    factor.tally(law, tallies.get(0));
  }
}
