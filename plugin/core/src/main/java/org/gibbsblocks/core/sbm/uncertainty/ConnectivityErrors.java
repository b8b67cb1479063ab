package org.gibbsblocks.core.sbm.uncertainty;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.covariates.CovariateFit;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.LinkFunction;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;

/**
 * The uncertainty of a fit's connectivities, given its number of blocks: that of their trials, of
 * the memberships and of the propensities. It costs about one iteration of VEM.
 */
public final class ConnectivityErrors {
  /** Fewer are rounding, or the trace of a node that belongs elsewhere. */
  private static final double FEWEST_TRIALS = 1e-3;

  private static final double BYTES_PER_CELL = 160;
  private static final double BYTES_PER_MEMBERSHIP = 12;

  private final BlockFit fit;
  private final List<CellInformation> layers;
  private final Optional<CorrectedRates> corrected;

  /** All trials over those that the means leave for the variance. */
  private final double unbiased;

  private final double quantile;

  private ConnectivityErrors(BlockFit fit, Run run) {
    this.fit = fit;
    Network network = fit.network();
    Memberships known = fit.memberships();
    layers =
        IntStream.range(0, network.layers())
            .mapToObj(layer -> new CellInformation(network, known, fit.sizes().length, layer, run))
            .toList();
    corrected =
        network.degreeCorrected() && !network.law().hasPresence()
            ? Optional.of(new CorrectedRates(fit, known, layers, run))
            : Optional.empty();
    double trials = network.law().hasPresence() ? network.edges() : network.pairs();
    double free = trials - means();
    unbiased = free >= 1 ? trials / free : Double.NaN;
    quantile =
        network.law().support() == EdgeLaw.Support.REALS && free >= 1
            ? new TDistribution(null, Math.min(1e6, free)).inverseCumulativeProbability(0.975)
            : Double.NaN;
  }

  /** By layer, and then laid out as {@link BlockModel#connections}. */
  public static List<Interval[][]> of(BlockFit fit, Run run) {
    double cells = (double) fit.layers().size() * fit.sizes().length * fit.sizes().length;
    run.claim(
        BYTES_PER_CELL * cells + BYTES_PER_MEMBERSHIP * fit.membershipCount(),
        "The standard errors",
        "Ask for fewer blocks, or give Java more memory.");
    ConnectivityErrors errors = new ConnectivityErrors(fit, run);
    return IntStream.range(0, fit.layers().size())
        .mapToObj(layer -> byCell(fit, (q, l) -> errors.interval(layer, q, l)))
        .toList();
  }

  /**
   * The same from a regression's errors, which take the partition and the propensities as known.
   */
  public static List<Interval[][]> of(CovariateFit fit) {
    List<BlockModel> layers = fit.blocks().layers();
    LinkFunction link = LinkFunction.of(layers.get(0).law());
    return IntStream.range(0, layers.size())
        .mapToObj(
            layer ->
                byCell(
                    fit.blocks(),
                    (q, l) ->
                        Interval.onScale(
                            link,
                            layers.get(layer).between(q, l).connectivity(),
                            fit.errors()[layer][q][l])))
        .toList();
  }

  private static Interval[][] byCell(
      BlockFit fit, BiFunction<Integer, Integer, Interval> interval) {
    BlockModel model = fit.model();
    Interval[][] intervals =
        new Interval[model.connections().length][model.connections()[0].length];
    for (int q = 0; q < intervals.length; q++) {
      for (int l = 0; l < intervals[q].length; l++) {
        intervals[q][l] =
            l < q && model.kind() == NetworkKind.UNDIRECTED
                ? intervals[l][q]
                : interval.apply(q, model.firstTarget() + l);
      }
    }
    return intervals;
  }

  private Interval interval(int layer, int q, int l) {
    CellInformation cells = layers.get(layer);
    double trials = cells.trials(q, l);
    if (trials < FEWEST_TRIALS) {
      return Interval.NONE;
    }
    if (corrected.isPresent()) {
      return corrected.get().interval(layer, q, l);
    }
    EdgeLaw law = fit.model().law();
    Connection cell = fit.layers().get(layer).between(q, l);
    double mean = cell.connectivity();
    double least = Interval.HALF / trials;
    return switch (law.support()) {
      case BINARY ->
          Interval.ofShare(
              mean, trials / cells.inflation(q, l, Math.max(least, mean * (1 - mean))));
      case COUNTS -> {
        // The negative binomial's excess over 1 is a count with a larger variance.
        double floor = law.hasPresence() ? 1 : 0;
        double dispersion = law.hasPresence() ? 1 + cell.variance() * (mean - 1) : 1;
        double inflation = cells.inflation(q, l, dispersion * Math.max(least, mean - floor));
        yield Interval.ofRate(mean - floor, trials / (dispersion * inflation)).plus(floor);
      }
      case REALS -> {
        double error =
            Math.sqrt(unbiased * cell.variance() * cells.inflation(q, l, cell.variance()) / trials);
        yield new Interval(error, mean - quantile * error, mean + quantile * error);
      }
    };
  }

  /** The connectivities that have trials. */
  private double means() {
    BlockModel model = fit.model();
    double means = 0;
    for (CellInformation cells : layers) {
      for (int q = 0; q < model.blocks().sources(); q++) {
        for (int l = model.kind() == NetworkKind.UNDIRECTED ? q : model.firstTarget();
            l < model.blocks().total();
            l++) {
          means += Math.min(1, cells.trials(q, l));
        }
      }
    }
    return means;
  }
}
