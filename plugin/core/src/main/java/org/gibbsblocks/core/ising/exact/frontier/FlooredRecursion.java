package org.gibbsblocks.core.ising.exact.frontier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import org.gibbsblocks.core.ising.exact.algebra.VectorLoops;
import org.gibbsblocks.core.ising.exact.elimination.ProgressMeter;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * Log Z in scaled doubles for couplings that fail {@link Front#isInRange}, with a proof that no
 * digit was lost. It costs two forward recursions.
 *
 * <p>Before a pass the table is scaled to a sum of 1, and a tiny floor is added to each entry.
 * Within the pass each row has a scale of its own, in logarithms, which keeps its entries above the
 * floor. So nothing underflows, and the result is too large by what the floors have added. That
 * grows at least in proportion to the floor: if one 10^20 times as high makes Z less than twice as
 * large, the error of the lower is below 10^-20.
 */
final class FlooredRecursion {
  private static final double[] FLOORS = {1e-270, 1e-250};

  /** A pass leaves its largest row this high, as that row's entries may all be at the floor. */
  private static final double LOG_HEADROOM = 600;

  private final TilePool pool;
  private final IsingModel model;
  private final DoubleSummaryStatistics logZ = new DoubleSummaryStatistics();

  /** A step whose largest weight is 1 for each output. */
  private record ScaledStep(SiteTransfer transfer, double[] weights) {}

  private FlooredRecursion(TilePool pool, IsingModel model) {
    this.pool = pool;
    this.model = model;
  }

  /** Nothing where the floors matter. */
  static OptionalDouble logZ(TilePool pool, IsingModel model, ProgressMeter meter) {
    return new FlooredRecursion(pool, model).run(meter);
  }

  private OptionalDouble run(ProgressMeter meter) {
    Front front = pool.tiling().front();
    double[][] tables = pool.tables(FLOORS.length);
    Arrays.stream(tables).forEach(table -> Arrays.fill(table, 0, front.states(), 1));
    double[] sums = {front.states(), front.states()};
    logZ.accept(Math.log(sums[0]));
    double gap = 0;
    int[] scope = {0};
    for (int step = 0; step < front.steps(); ) {
      TiledPass pass = new TiledPass(pool.tiling(), step, scope);
      double[][] after = pool.tables(FLOORS.length);
      sums = advance(pass, tables, sums, after);
      logZ.accept(Math.log(sums[0]) - LOG_HEADROOM);
      gap += Math.log(sums[1]) - Math.log(sums[0]);
      pool.release(tables);
      tables = after;
      step = pass.to();
      scope = pass.scopeAfter();
      meter.add(pass.entries());
    }
    return gap < Math.log(2) ? OptionalDouble.of(logZ.getSum()) : OptionalDouble.empty();
  }

  /** Writes the tables after a pass, and gives their sums. */
  private double[] advance(TiledPass pass, double[][] before, double[] sums, double[][] after) {
    double[] scales = new double[pass.rows()];
    List<ScaledStep> steps = new ArrayList<>();
    pass.steps().forEach(step -> steps.add(scaled(step, scales)));
    int[] kept = pass.rowsAfter();
    double[] factors =
        Arrays.stream(kept).mapToDouble(row -> Math.exp(scales[row] + LOG_HEADROOM)).toArray();
    double[][] sumsOfTiles = new double[FLOORS.length][pass.tiles()];
    pool.forEach(
        pass.tiles(),
        TilePool.tasks(pass.tiles(), pass.entries() * FLOORS.length),
        (task, tile, scratch) -> {
          double[][] spare = scratch.tile(0, pass.spareRows());
          double[][] rows = scratch.tile(1, pass.rows());
          for (int floor = 0; floor < FLOORS.length; floor++) {
            pass.readBefore(before[floor], tile, rows);
            for (int row = 0; row < pass.rowsBefore(); row++) {
              VectorLoops.scaleAndShift(rows[row], 1 / sums[floor], FLOORS[floor], pass.lanes());
            }
            for (ScaledStep step : steps) {
              step.transfer.apply(step.weights, rows, rows, spare, pass.lanes());
            }
            for (int k = 0; k < kept.length; k++) {
              VectorLoops.scaleAndShift(rows[kept[k]], factors[k], 0, pass.lanes());
              sumsOfTiles[floor][tile] += VectorLoops.sum(rows[kept[k]], pass.lanes());
            }
            pass.writeAfter(rows, after[floor], tile);
          }
        });
    return Arrays.stream(sumsOfTiles)
        .mapToDouble(all -> VectorLoops.sum(all, all.length))
        .toArray();
  }

  /** Moves the rows' scales past a step. The largest is then 0, and the rest is in log Z. */
  private ScaledStep scaled(TiledPass.Step step, double[] scales) {
    SiteTransfer transfer = step.transfer();
    SiteTransfer own = transfer.withOwnWeights();
    double[] potential = step.factor().potential(model);
    double[] weights = new double[own.ownWeights()];
    double[] before = scales.clone();
    double[] terms = new double[transfer.inputs().size()];
    double top = Double.NEGATIVE_INFINITY;
    for (int group = 0; group < transfer.groups().size(); group++) {
      for (int output = 0; output < transfer.outputs().size(); output++) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int input = 0; input < terms.length; input++) {
          terms[input] =
              before[transfer.inputRow(group, input)]
                  + potential[transfer.weightIndex(group, input, output)];
          largest = Math.max(largest, terms[input]);
        }
        for (int input = 0; input < terms.length; input++) {
          weights[own.weightIndex(group, input, output)] =
              terms[input] == largest ? 1 : Math.exp(terms[input] - largest);
        }
        scales[transfer.outputRow(group, output)] = largest;
        top = Math.max(top, largest);
      }
    }
    for (int row = 0; row < scales.length; row++) {
      scales[row] -= top;
    }
    logZ.accept(step.factor().offset(model) + top);
    return new ScaledStep(own, weights);
  }
}
