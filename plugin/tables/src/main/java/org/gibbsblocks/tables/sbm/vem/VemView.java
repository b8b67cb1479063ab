package org.gibbsblocks.tables.sbm.vem;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.FitScore;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.tables.sbm.BlockPictures;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Lines.Series;
import org.gibbsblocks.tables.view.Lines.Style;
import org.gibbsblocks.tables.view.Panel;

/** The charts of a fit. */
final class VemView {
  private VemView() {}

  static List<Panel> panels(
      ObservedNetwork observed,
      BlockFit fit,
      BlocksTable table,
      VemSettings.BlockCriterion criterion) {
    BlockPictures pictures = new BlockPictures(table, fit.labels(), observed.nodes()::name);
    NodePairs edges = observed.edges();
    for (int edge = 0; edge < edges.size(); edge++) {
      pictures.add(edges.sources()[edge], edges.targets()[edge], edges.weights()[edge]);
    }
    NodePairs unobserved = observed.unobserved();
    for (int pair = 0; pair < unobserved.size(); pair++) {
      pictures.addUnobserved(unobserved.sources()[pair], unobserved.targets()[pair]);
    }
    List<Panel> panels = new ArrayList<>(pictures.panels("Adjacency matrix"));
    panels.add(
        criterion == VemSettings.BlockCriterion.ICL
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
    }
    double[] chosen =
        IntStream.range(0, kind.sides()).mapToDouble(fit.score().blocks()::on).sorted().toArray();
    double[] best =
        IntStream.range(0, chosen.length)
            .mapToDouble(side -> value.applyAsDouble(fit.score()))
            .toArray();
    series.add(Series.of("Selected", Style.MARKED, chosen, best));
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
