package org.gibbsblocks.core.sbm.uncertainty;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.internal.exposure.PropensityBins;
import org.gibbsblocks.core.sbm.law.Hazard;
import org.gibbsblocks.core.sbm.law.ThresholdedPoisson;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;

/**
 * The total rate of each cell of a degree-corrected fit, with the variance and bias of its
 * estimate. For counts it is the observed total. For binary edges it is inferred, and each node's
 * propensity adds error and, being estimated from few edges, a bias (Cox and Snell, JRSS B 30,
 * 1968). It costs the {@link PropensityBins} of the cells that have edges, twice.
 */
final class RateCounts {
  /** A node whose pairs are all but certain tells little, and has no unbiased estimate either. */
  private static final double LEAST_INFORMATION = 1;

  private final BlockFit fit;
  private final List<List<PropensityBins>> bins;

  // By end, block and bin: the information on a node's log propensity, and that weighted by rates.
  private final double[][][] information;
  private final double[][][] skew;

  /**
   * One cell.
   *
   * @param events the count that would tell as much of its rate, were the propensities known
   * @param variance relative to the square of the total
   * @param bias relative to the total
   */
  record Count(double total, double events, double variance, double bias) {
    static Count observed(double total) {
      return new Count(total, total, 1 / Math.max(Interval.HALF, total), 0);
    }
  }

  /** A cell's sums at each end, over the pairs of one node of each bin. */
  private record Margins(double[][] rates, double[][] information, double[][] skew) {}

  RateCounts(BlockFit fit, Memberships known, Run run) {
    this.fit = fit;
    int blocks = fit.sizes().length;
    List<PropensityBins> sources = PropensityBins.of(known, blocks, fit.out());
    boolean alike = Arrays.equals(fit.out(), fit.in());
    bins = List.of(sources, alike ? sources : PropensityBins.of(known, blocks, fit.in()));
    information = new double[2][blocks][];
    skew = new double[2][blocks][];
    for (int end = 0; end < 2; end++) {
      for (int block = 0; block < blocks; block++) {
        information[end][block] = new double[bins.get(end).get(block).size()];
        skew[end][block] = new double[information[end][block].length];
      }
    }
    for (BlockModel model : fit.layers()) {
      for (int q = 0; q < model.blocks().sources() && isInferred(); q++) {
        run.checkCancelled();
        for (int l = model.firstTarget(); l < blocks; l++) {
          addCell(q, l, model.between(q, l).connectivity());
        }
      }
    }
  }

  /** The cell with this rate and these trials under the Poisson fit. */
  Count of(int source, int target, double rate, CellInformation cells) {
    double trials = cells.trials(source, target);
    if (!isInferred() || !hasEdges(source, target, rate)) {
      return Count.observed(rate * trials);
    }
    Margins margins = margins(source, target, rate);
    double[] sources = bins.get(0).get(source).nodes();
    double total = ArrayAlgebra.dot(sources, margins.rates()[0]);
    double events = ArrayAlgebra.dot(sources, margins.information()[0]);
    double variance = 0;
    double bias = 0;
    for (int end = 0; end < 2 && events > 0; end++) {
      int block = end == 0 ? source : target;
      double[] nodes = bins.get(end).get(block).nodes();
      for (int bin = 0; bin < nodes.length; bin++) {
        double known = Math.max(LEAST_INFORMATION, information[end][block][bin]);
        double share = margins.rates()[end][bin] / total;
        // What the cell's own information does not account for already.
        double excess = share - margins.information()[end][bin] / events;
        variance += nodes[bin] * excess * excess / known * (cells.isFolded(source, target) ? 2 : 1);
        bias += nodes[bin] * share * skew[end][block][bin] / (2 * known * known);
      }
    }
    double observed = cells.observedShare(source, target);
    return new Count(
        observed * total,
        observed * events,
        1 / Math.max(Interval.HALF, observed * events) + variance,
        bias);
  }

  private boolean isInferred() {
    return fit.model().law() instanceof ThresholdedPoisson;
  }

  private boolean hasEdges(int source, int target, double rate) {
    return rate > 0
        && rate * bins.get(0).get(source).mass() * bins.get(1).get(target).mass() > 1e-3;
  }

  private void addCell(int source, int target, double rate) {
    if (hasEdges(source, target, rate)) {
      Margins margins = margins(source, target, rate);
      for (int end = 0; end < 2; end++) {
        ArrayAlgebra.add(
            information[end][end == 0 ? source : target], margins.information()[end], 1);
        ArrayAlgebra.add(skew[end][end == 0 ? source : target], margins.skew()[end], 1);
      }
    }
  }

  private Margins margins(int source, int target, double connectivity) {
    PropensityBins from = bins.get(0).get(source);
    PropensityBins to = bins.get(1).get(target);
    Supplier<double[][]> zeros =
        () -> new double[][] {new double[from.size()], new double[to.size()]};
    Margins margins = new Margins(zeros.get(), zeros.get(), zeros.get());
    for (int a = 0; a < from.size(); a++) {
      for (int b = 0; b < to.size(); b++) {
        double rate = connectivity * from.propensities()[a] * to.propensities()[b];
        double probability = Hazard.probability(rate);
        double known = rate * rate * (1 - probability) / probability;
        for (int end = 0; end < 2; end++) {
          double partners = end == 0 ? to.nodes()[b] : from.nodes()[a];
          int bin = end == 0 ? a : b;
          margins.rates()[end][bin] += partners * rate;
          margins.information()[end][bin] += partners * known;
          margins.skew()[end][bin] += partners * known * rate;
        }
      }
    }
    return margins;
  }
}
