package org.gibbsblocks.core.sbm.covariates;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.FitScore;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.evidence.ModelEvidence;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.IclCriterion;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.LinkFunction;
import org.gibbsblocks.core.sbm.law.MixedPoisson;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * Blocks that a search found under some effects, with the effects that those blocks give in turn.
 * It holds no adjusted network, which is large.
 */
record CandidateFit(RegressionFit regression, BlockFit fit) {
  /** The log prior odds against overdispersion, as without covariates. */
  private static final double OVERDISPERSION = 3;

  /** A partition's figures on one adjusted network. */
  record Measure(List<BlockModel> layers, double shift, double elbo, double icl, double evidence) {
    static Measure of(AdjustedNetwork adjusted, SideSizes shape, int[] labels, Run run) {
      Network network = adjusted.network();
      BlockTotals totals = TotalsCounter.of(network, shape.sides(), labels, run);
      BlockParameters estimates = totals.estimates();
      return new Measure(
          IntStream.range(0, network.layers())
              .mapToObj(
                  layer -> BlockModel.of(network.kind(), network.law(), shape, estimates, layer))
              .toList(),
          adjusted.shift(),
          totals.logLikelihood(),
          IclCriterion.of(totals).value(),
          ModelEvidence.of(network, labels, shape.total(), run).value());
    }
  }

  /** What ICL and the evidence charge for the parameters that the search does not see. */
  record Cost(double icl, double evidence) {
    static Cost of(RegressionFit fit, PairData data) {
      boolean mixed = fit.law().dispersion() > 0;
      double parameters =
          fit.effects().stream().filter(effect -> effect.estimate() != 0).count()
              + (mixed ? 1.0 : 0);
      double icl = 0.5 * parameters * Math.log(Math.max(1, data.network().pairs()));
      double ofNodes =
          fit.model().degreeCorrected()
              ? NodeEffects.cost(fit, data.grid().kind(), data.grid().nodes())
              : 0;
      return new Cost(icl, icl + ofNodes + (mixed ? OVERDISPERSION : 0));
    }
  }

  /**
   * Carries a fit over to the regression of its partition. Every figure moves as the partition's
   * own does, from {@code before} to {@code after}: not at all once the two have settled.
   */
  static CandidateFit of(
      BlockFit found, Measure before, RegressionFit regression, Measure after, PairData data) {
    Cost cost = Cost.of(regression, data);
    double gain = after.icl() - before.icl();
    double evidenceGain = after.evidence() - before.evidence();
    FitScore score = moved(found.score(), regression, gain, evidenceGain, cost);
    List<FitScore> selection =
        found.selection().stream()
            .map(
                row ->
                    row.equals(found.score())
                        ? score
                        : moved(
                            row, regression, Math.min(0, gain), Math.min(0, evidenceGain), cost))
            .toList();
    double[][] logs = regression.nodes();
    return new CandidateFit(
        regression,
        new BlockFit(
            data.network(),
            IntStream.range(0, found.layers().size())
                .mapToObj(
                    layer -> moved(found.layers().get(layer), layer, before, after, regression))
                .toList(),
            Arrays.stream(logs[0]).map(Math::exp).toArray(),
            Arrays.stream(logs[logs.length - 1]).map(Math::exp).toArray(),
            found.tau(),
            found.labels(),
            found.sizes(),
            score,
            selection,
            Arrays.stream(found.trace()).map(value -> value + gain).toArray(),
            Arrays.stream(found.betheTrace()).map(value -> value + gain).toArray()));
  }

  private static FitScore moved(
      FitScore row, RegressionFit regression, double gain, double evidenceGain, Cost cost) {
    return new FitScore(
        regression.model(),
        row.blocks(),
        row.elbo() + gain,
        row.icl() + gain - cost.icl(),
        row.logEvidence() + evidenceGain - cost.evidence(),
        row.bethe() + gain,
        row.iterations(),
        row.converged());
  }

  private static BlockModel moved(
      BlockModel model, int layer, Measure before, Measure after, RegressionFit regression) {
    LinkFunction link = regression.law().link();
    boolean mixed = regression.law().dispersion() > 0;
    Connection[][] cells =
        new Connection[model.connections().length][model.connections()[0].length];
    for (int q = 0; q < cells.length; q++) {
      for (int l = 0; l < cells[q].length; l++) {
        Connection from = before.layers().get(layer).connections()[q][l];
        Connection to = after.layers().get(layer).connections()[q][l];
        int index =
            Intercepts.cell(
                layer, q, model.firstTarget() + l, model.blocks().total(), model.kind());
        double change = regression.cells()[index] - link.apply(from.connectivity());
        boolean known =
            Double.isFinite(change) && Double.isFinite(regression.cellVariances()[index]);
        Connection cell = link.shifted(model.connections()[q][l], known ? change : -before.shift());
        double variance =
            mixed
                ? regression.law().dispersion()
                : cell.variance() * (to.variance() / from.variance());
        cells[q][l] = new Connection(cell.connectivity(), variance, cell.presence());
      }
    }
    EdgeLaw law = mixed ? new MixedPoisson() : model.law();
    return new BlockModel(model.kind(), law, model.blocks(), model.proportions(), cells);
  }

  double evidence() {
    return fit.score().logEvidence();
  }

  CovariateFit finished(Network adjusted, List<FitScore> selection) {
    int blocks = fit.sizes().length;
    double[][][] errors = new double[adjusted.layers()][blocks][blocks];
    for (int layer = 0; layer < errors.length; layer++) {
      for (int q = 0; q < blocks; q++) {
        for (int l = 0; l < blocks; l++) {
          errors[layer][q][l] =
              Math.sqrt(
                  regression
                      .cellVariances()[Intercepts.cell(layer, q, l, blocks, adjusted.kind())]);
        }
      }
    }
    return new CovariateFit(
        fit.on(adjusted).among(fit.score(), selection),
        hasRunOff()
            ? regression.effects().stream()
                .map(
                    effect ->
                        new Effect(
                            effect.estimate(), Double.NaN, effect.mean(), Effect.Status.INFINITE))
                .toList()
            : regression.effects(),
        errors);
  }

  /** Whether covariates and propensities together separate the edges from the rest. */
  private boolean hasRunOff() {
    return Arrays.stream(regression.nodes())
        .flatMapToDouble(Arrays::stream)
        .anyMatch(log -> log > NodeEffects.LARGEST_LOG);
  }
}
