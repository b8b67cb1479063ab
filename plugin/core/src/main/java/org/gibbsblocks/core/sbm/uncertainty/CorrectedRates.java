package org.gibbsblocks.core.sbm.uncertainty;

import java.util.List;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;

/**
 * Intervals under degree correction. The propensities are estimated from the same edges, so a
 * connectivity is its cell's count, over the counts of its row and of its column, times the square
 * of the whole count. The delta method carries the independent cells' errors through that ratio.
 */
final class CorrectedRates {
  private static final double LARGEST_BIAS = 0.5;

  private final BlockFit fit;
  private final List<CellInformation> layers;
  private final boolean undirected;
  private final RateCounts.Count[][][] counts;
  private final CellSums totals;
  private final CellSums variances;
  private final CellSums biases;

  /** A figure of each ordered pair of blocks over all layers, with its margins. */
  private static final class CellSums {
    final double[][] cells;
    final double[] rows;
    final double[] columns;
    double whole;

    CellSums(int blocks) {
      cells = new double[blocks][blocks];
      rows = new double[blocks];
      columns = new double[blocks];
    }

    void add(int row, int column, double value) {
      cells[row][column] += value;
      rows[row] += value;
      columns[column] += value;
      whole += value;
    }
  }

  CorrectedRates(BlockFit fit, Memberships known, List<CellInformation> layers, Run run) {
    this.fit = fit;
    this.layers = layers;
    undirected = fit.model().kind() == NetworkKind.UNDIRECTED;
    int blocks = fit.sizes().length;
    totals = new CellSums(blocks);
    variances = new CellSums(blocks);
    biases = new CellSums(blocks);
    counts = new RateCounts.Count[layers.size()][blocks][blocks];
    RateCounts counter = new RateCounts(fit, known, run);
    for (int layer = 0; layer < layers.size(); layer++) {
      BlockModel model = fit.layers().get(layer);
      for (int q = 0; q < model.blocks().sources(); q++) {
        run.checkCancelled();
        for (int l = model.firstTarget(); l < blocks; l++) {
          RateCounts.Count count =
              undirected && l < q
                  ? counts[layer][l][q]
                  : counter.of(q, l, model.between(q, l).connectivity(), layers.get(layer));
          counts[layer][q][l] = count;
          double orders = undirected && q == l ? 2 : 1;
          totals.add(q, l, orders * count.total());
          variances.add(q, l, orders * count.total() * count.total() * count.variance());
          biases.add(q, l, orders * count.total() * count.bias());
        }
      }
    }
  }

  Interval interval(int layer, int q, int l) {
    double rate = fit.layers().get(layer).between(q, l).connectivity();
    CellInformation cells = layers.get(layer);
    RateCounts.Count count = counts[layer][q][l];
    if (count.total() < Interval.HALF) {
      return Interval.ofRate(rate, cells.trials(q, l));
    }
    double doubt =
        cells.inflation(q, l, Math.max(cells.mean(q, l), Interval.HALF / cells.trials(q, l))) - 1;
    double variance =
        relativeVariance(count, q, l) + doubt / Math.max(Interval.HALF, count.events());
    double bias =
        count.bias()
            - biases.rows[q] / totals.rows[q]
            - biases.columns[l] / totals.columns[l]
            + 2 * biases.whole / totals.whole;
    return Interval.ofRate(rate, 1 / (variance * rate))
        .deflated(Math.exp(Math.max(-LARGEST_BIAS, Math.min(LARGEST_BIAS, bias))), rate);
  }

  /** All cells outside the rows and columns q and l have one slope, so only margins are read. */
  private double relativeVariance(RateCounts.Count count, int q, int l) {
    int[] named = q == l ? new int[] {q} : new int[] {q, l};
    double rest = variances.whole;
    double sum = 0;
    for (int a : named) {
      double row = variances.rows[a];
      double column = variances.columns[a];
      for (int b : named) {
        sum += variances.cells[a][b] * square(slope(a, b, q, l));
        row -= variances.cells[a][b];
        column -= variances.cells[b][a];
      }
      sum += row * square(slope(a, -1, q, l)) + column * square(slope(-1, a, q, l));
      rest -= variances.rows[a] + column;
    }
    sum += rest * square(slope(-1, -1, q, l));
    double others = slope(q, l, q, l);
    double own =
        square(count.total())
            * count.variance()
            * (square(others + 1 / count.total()) - square(others));
    // Both orders of an undirected cell were summed.
    return (undirected ? sum / 2 : sum) + own;
  }

  /** Of the log connectivity of q and l by the count of a and b, through the margins. */
  private double slope(int a, int b, int q, int l) {
    double slope =
        2 / totals.whole - (a == q ? 1 / totals.rows[q] : 0) - (b == l ? 1 / totals.columns[l] : 0);
    return undirected
        ? slope
            + 2 / totals.whole
            - (b == q ? 1 / totals.rows[q] : 0)
            - (a == l ? 1 / totals.columns[l] : 0)
        : slope;
  }

  private static double square(double value) {
    return value * value;
  }
}
