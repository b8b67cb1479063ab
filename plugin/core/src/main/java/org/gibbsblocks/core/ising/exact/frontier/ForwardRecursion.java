package org.gibbsblocks.core.ising.exact.frontier;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.ising.exact.elimination.ProgressMeter;

/** The forward recursion on a front. Each pass divides the table by its first entry. */
public final class ForwardRecursion {
  /** The table before a step, as planes of a {@link TaylorSeries}. */
  public record Table(int step, int[] scope, double[][] planes) {}

  /**
   * A pass with its weights, by step and plane.
   *
   * @param removed the cumulants of what the weights were divided by
   */
  record Weighted(TiledPass pass, double[][][] weights, double[] removed) {}

  private final TilePool pool;
  private final TaylorWeights taylor;
  private final TaylorSeries series;
  private final ProgressMeter meter;

  public ForwardRecursion(TilePool pool, TaylorWeights taylor, ProgressMeter meter) {
    this.pool = pool;
    this.taylor = taylor;
    this.meter = meter;
    series = taylor.series();
  }

  public Table first() {
    double[][] planes = pool.tables(series.planes());
    for (int plane = 0; plane < planes.length; plane++) {
      Arrays.fill(planes[plane], 0, pool.tiling().front().states(), plane == 0 ? 1 : 0);
    }
    return new Table(0, new int[] {0}, planes);
  }

  /** The pass that starts at a table. */
  Weighted weigh(Table table) {
    TiledPass pass = new TiledPass(pool.tiling(), table.step, table.scope);
    double[][][] weights = new double[pass.steps().size()][][];
    double[] removed = new double[series.planes()];
    for (int k = 0; k < weights.length; k++) {
      double[] divisor = k == 0 ? firstCumulants(table) : new double[removed.length];
      weights[k] = taylor.weights(pass.steps().get(k).factor(), divisor, removed);
    }
    return new Weighted(pass, weights, removed);
  }

  /** The table after a pass; the one before it is left as it is. */
  Table advance(Table table, Weighted weighted) {
    TiledPass pass = weighted.pass;
    double[][] after = pool.tables(series.planes());
    Optional<PairedButterflies> paired = PairedButterflies.of(pass, weighted.weights);
    pool.forEach(
        pass.tiles(),
        TilePool.tasks(pass.tiles(), pass.entries() * series.planes()),
        (task, tile, scratch) -> advanceTile(weighted, paired, table.planes, after, tile, scratch));
    meter.add(pass.entries());
    return new Table(pass.to(), pass.scopeAfter(), after);
  }

  /** The last pass of a front without statistics, scaled so that it ends with a table of 1. */
  Weighted normalised(Table table, Weighted weighted) {
    double[][] end = advance(table, weighted).planes;
    double[] last = weighted.weights[weighted.weights.length - 1][0];
    Arrays.setAll(last, entry -> last[entry] / end[0][0]);
    weighted.removed[0] += Math.log(end[0][0]);
    pool.release(end);
    return weighted;
  }

  /** Uses a table up, goes on to a step at which a pass ends, and adds to the cumulants. */
  public Table advanceTo(int step, Table start, double[] cumulants) {
    List<DoubleSummaryStatistics> sums =
        Stream.generate(DoubleSummaryStatistics::new).limit(cumulants.length).toList();
    Table table = start;
    while (table.step < step) {
      Weighted weighted = weigh(table);
      Table next = advance(table, weighted);
      pool.release(table.planes);
      table = next;
      for (int plane = 0; plane < cumulants.length; plane++) {
        sums.get(plane).accept(weighted.removed[plane]);
      }
    }
    Arrays.setAll(cumulants, plane -> cumulants[plane] + sums.get(plane).getSum());
    return table;
  }

  /** The cumulants of Z, given those that have been taken out of a table. */
  public double[] finish(Table table, double[] cumulants) {
    Table last = advanceTo(pool.tiling().front().steps(), table, cumulants);
    TaylorSeries.add(cumulants, 1, firstCumulants(last));
    return cumulants;
  }

  private double[] firstCumulants(Table table) {
    return series.cumulants(Arrays.stream(table.planes).mapToDouble(plane -> plane[0]).toArray());
  }

  private void advanceTile(
      Weighted weighted,
      Optional<PairedButterflies> paired,
      double[][] before,
      double[][] after,
      int tile,
      TilePool.Scratch scratch) {
    TiledPass pass = weighted.pass;
    double[][] spare = scratch.tile(0, pass.spareRows());
    double[][][] rows = new double[before.length][][];
    for (int plane = 0; plane < rows.length; plane++) {
      rows[plane] = scratch.tile(1 + plane, pass.rows());
      pass.readBefore(before[plane], tile, rows[plane]);
    }
    paired.ifPresent(steps -> steps.apply(rows[0], spare, pass.lanes()));
    for (int k = 0; paired.isEmpty() && k < pass.steps().size(); k++) {
      pass.steps()
          .get(k)
          .transfer()
          .applyToSeries(series, weighted.weights[k], rows, spare, pass.lanes());
    }
    for (int plane = 0; plane < rows.length; plane++) {
      pass.writeAfter(rows[plane], after[plane], tile);
    }
  }

  /**
   * For a walk back through a pass: the weights before each step, of which those before the first
   * must be in tile 1 of the scratch space. Tile 0 is left spare.
   */
  static double[][][] levels(Weighted weighted, TilePool.Scratch scratch, int lanes) {
    TiledPass pass = weighted.pass;
    double[][][] levels = new double[pass.steps().size()][][];
    Arrays.setAll(levels, k -> scratch.tile(1 + k, pass.rows()));
    double[][] spare = scratch.tile(0, pass.spareRows());
    for (int k = 0; k + 1 < levels.length; k++) {
      pass.steps()
          .get(k)
          .transfer()
          .apply(weighted.weights[k][0], levels[k], levels[k + 1], spare, lanes);
    }
    return levels;
  }
}
