package org.gibbsblocks.core.ising.exact.frontier;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.exact.frontier.ForwardRecursion.Weighted;
import org.gibbsblocks.core.ising.exact.frontier.TiledPass.Step;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;

/**
 * Draws sites from last to first on a front (Friel and Rue 2007). Each draw recomputes only its own
 * lane of a pass.
 */
final class BackwardSampling {
  private final TilePool pool;
  private final List<? extends UniformRandomProvider> generators;
  private final EliminationOrder order;
  private final int states;
  private final int[][] configurations;

  BackwardSampling(TilePool pool, List<? extends UniformRandomProvider> generators) {
    this.pool = pool;
    this.generators = generators;
    order = pool.tiling().front().order();
    states = pool.tiling().front().states();
    configurations = new int[generators.size()][order.length()];
  }

  int[][] configurations() {
    return configurations;
  }

  /** Draws the sites of a pass, which started at this table. */
  void stepBack(Weighted weighted, double[] table) {
    TiledPass pass = weighted.pass();
    int most = pool.tiling().lanes();
    int blocks = (configurations.length + most - 1) / most;
    pool.forEach(
        blocks,
        TilePool.tasks(blocks, 20.0 * configurations.length * pass.rows()),
        (task, block, scratch) -> {
          int first = block * most;
          int lanes = Math.min(most, configurations.length - first);
          double[][] start = scratch.tile(1, pass.rows());
          for (int lane = 0; lane < lanes; lane++) {
            int idle = order.index(states, pass.idle(), 0, configurations[first + lane]);
            pass.readLaneBefore(table, idle, start, lane);
          }
          double[][][] levels = ForwardRecursion.levels(weighted, scratch, lanes);
          double[] sums = new double[states];
          for (int k = levels.length - 1; k >= 0; k--) {
            for (int lane = 0; lane < lanes; lane++) {
              accumulate(
                  pass.steps().get(k),
                  weighted.weights()[k][0],
                  levels[k],
                  lane,
                  configurations[first + lane],
                  sums);
              configurations[first + lane][pass.steps().get(k).factor().site()] =
                  pick(sums, generators.get(first + lane).nextDouble());
            }
          }
        });
  }

  /** The running sums of the weights of the site's states, given the later sites. */
  private void accumulate(
      Step step, double[] weights, double[][] rows, int lane, int[] configuration, double[] sums) {
    int row = 0;
    for (int k = 0; k < step.sites().length; k++) {
      row += step.strides()[k] * configuration[order.site(step.sites()[k])];
    }
    int at = order.index(states, step.factor().scope(), 1, configuration);
    SiteTransfer.Offsets inputs = step.transfer().inputs();
    double sum = 0;
    for (int state = 0; state < states; state++) {
      sum += rows[row + inputs.rows()[state]][lane] * weights[at + inputs.weights()[state]];
      sums[state] = sum;
    }
  }

  private int pick(double[] sums, double quantile) {
    int state = 0;
    for (int k = 0; k < states - 1; k++) {
      state += quantile * sums[states - 1] >= sums[k] ? 1 : 0;
    }
    return state;
  }
}
