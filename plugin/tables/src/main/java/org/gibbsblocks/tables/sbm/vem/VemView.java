package org.gibbsblocks.tables.sbm.vem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.FitScore;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.sbm.vem.input.ObservedNetwork;
import org.gibbsblocks.tables.sbm.vem.input.VemSettings;
import org.gibbsblocks.tables.sbm.view.BlockOrder;
import org.gibbsblocks.tables.sbm.view.BlockPictures;
import org.gibbsblocks.tables.sbm.view.BlockSequence;
import org.gibbsblocks.tables.view.AdjacencyBuilder;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Lines.Series;
import org.gibbsblocks.tables.view.Lines.Style;
import org.gibbsblocks.tables.view.Panel;

/** The charts of a fit. */
final class VemView {
  private VemView() {}

  static List<Panel> panels(VemResult result) {
    BlockFit fit = result.fit();
    ObservedNetwork observed = result.observed();
    BlockSequence sequence = new BlockSequence(result.table(), result.hierarchy().levels());
    BlockOrder order =
        new BlockOrder(
            sequence,
            fit.labels(),
            byDegree(observed, fit.labels().length),
            new MemberNames(observed.nodes(), fit, result.columns().kept())::of);
    List<Panel> panels =
        new ArrayList<>(
            BlockPictures.byLayer(
                result.table(),
                LayerNames.MOST,
                layer ->
                    new BlockPictures(sequence, layer, order.sizes())
                        .panels(
                            adjacency(observed, order, layer),
                            "Adjacency matrix",
                            "Nodes by block, the best connected first.")));
    if (!result.effects().isEmpty()) {
      panels.add(effects(result));
    }
    panels.add(
        result.criterion() == VemSettings.BlockCriterion.ICL
            ? selection(fit, "ICL", FitScore::icl)
            : selection(fit, "Log evidence", FitScore::logEvidence));
    boolean bethe = fit.betheTrace().length > 0;
    String objective = bethe ? "Bethe log-likelihood" : "ELBO";
    double[] iterations = IntStream.range(0, fit.trace().length).asDoubleStream().toArray();
    panels.add(
        new Lines(
            objective + " by iteration",
            "The selected fit, from the partition that it started at.",
            "Iteration",
            objective,
            List.of(
                Series.of(
                    objective, Style.LINE, iterations, bethe ? fit.betheTrace() : fit.trace()))));
    return panels;
  }

  private static AdjacencyBuilder adjacency(ObservedNetwork observed, BlockOrder order, int layer) {
    AdjacencyBuilder matrix = order.matrix();
    NodePairs edges = observed.edges().layer(layer);
    for (int edge = 0; edge < edges.size(); edge++) {
      matrix.add(
          order.place(edges.sources()[edge]),
          order.place(edges.targets()[edge]),
          edges.weights()[edge]);
    }
    NodePairs unobserved = observed.unobserved().layer(layer);
    for (int pair = 0; pair < unobserved.size(); pair++) {
      matrix.add(
          order.place(unobserved.sources()[pair]),
          order.place(unobserved.targets()[pair]),
          Double.NaN);
    }
    return matrix;
  }

  private static Panel effects(VemResult result) {
    return new Intervals(
        "Effects of the covariates",
        "With 95% intervals, given the blocks.",
        "Effect",
        result.effects().stream()
            .map(effect -> Intervals.Estimate.of(result.term(effect), effect))
            .toList());
  }

  /** The nodes, those with the most edges first. */
  private static IntStream byDegree(ObservedNetwork observed, int nodes) {
    long[] keys = LongStream.range(0, nodes).toArray();
    NodePairs edges = observed.edges();
    for (int edge = 0; edge < edges.size(); edge++) {
      keys[edges.sources()[edge]] -= 1L << Integer.SIZE;
      keys[edges.targets()[edge]] -= 1L << Integer.SIZE;
    }
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(key -> (int) key);
  }

  /**
   * The selected model's rows. A bipartite fit has a curve for each side, with the other side as it
   * was selected.
   */
  private static Panel selection(BlockFit fit, String title, ToDoubleFunction<FitScore> value) {
    NetworkKind kind = fit.model().kind();
    List<Series> series = new ArrayList<>();
    for (int side = 0; side < kind.sides(); side++) {
      int other = 1 - side;
      List<FitScore> along =
          fit.selection().stream()
              .filter(score -> score.model().equals(fit.score().model()))
              .filter(score -> score.blocks().on(other) == fit.score().blocks().on(other))
              .toList();
      String name =
          kind != NetworkKind.BIPARTITE ? title : side == 0 ? "Source side" : "Target side";
      series.add(series(name, Style.LINE, along, side, value));
      List<FitScore> unconverged = along.stream().filter(score -> !score.converged()).toList();
      if (!unconverged.isEmpty()) {
        series.add(series("Not converged", Style.UNCONVERGED, unconverged, side, value));
      }
    }
    double[] chosen =
        IntStream.range(0, kind.sides()).mapToDouble(fit.score().blocks()::on).sorted().toArray();
    double[] best =
        IntStream.range(0, chosen.length)
            .mapToDouble(side -> value.applyAsDouble(fit.score()))
            .toArray();
    series.add(Series.of("Selected", Style.OPTIMUM, chosen, best));
    return new Lines(title + " by number of blocks", "Larger is better.", "Blocks", title, series);
  }

  private static Series series(
      String name, Style style, List<FitScore> scores, int side, ToDoubleFunction<FitScore> value) {
    return Series.of(
        name,
        style,
        scores.stream().mapToDouble(score -> score.blocks().on(side)).toArray(),
        scores.stream().mapToDouble(value).toArray());
  }
}
