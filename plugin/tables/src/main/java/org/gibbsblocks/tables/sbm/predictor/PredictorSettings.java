package org.gibbsblocks.tables.sbm.predictor;

import java.util.List;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.read.EdgeEnds;
import org.gibbsblocks.tables.sbm.edges.FittedEdgesReader;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.WholeSetting;

/** The settings of SBM Predictor. */
final class PredictorSettings {
  enum Ranking implements Option.Labelled {
    MISSING,
    UNEXPECTED;

    @Override
    public String label() {
      return this == MISSING ? "Missing links" : "Unexpected edges";
    }
  }

  private static final Condition HAS_PAIRS = Condition.connected(SbmPredictorNode.PAIRS);
  private static final Condition HAS_EDGES = Condition.connected(SbmPredictorNode.EDGES);

  static final EdgeEnds ENDS =
      EdgeEnds.of(
          SbmPredictorNode.PAIRS,
          About.of("source-column", "Source column", "The first node of a pair.").onlyIf(HAS_PAIRS),
          About.of("target-column", "Target column", "The second node of a pair.")
              .onlyIf(HAS_PAIRS));

  static final ColumnSetting LAYER =
      LayerNames.setting(
          About.of(
                  "layer-column",
                  "Layer column",
                  "For a fit with layers, the layer in which to predict a pair.")
              .asAdvanced()
              .onlyIf(HAS_PAIRS),
          SbmPredictorNode.PAIRS);
  static final ChoiceSetting<Ranking> RANK =
      new ChoiceSetting<>(
          About.of(
                  "rank",
                  "Pairs to rank",
                  "Missing links are the likeliest pairs that have no edge. Unexpected edges are the least"
                      + " likely of those that have one, which may be errors. Under the Gaussian law, the first go by"
                      + " Expected weight and the second by their distance from it.")
              .onlyIf(HAS_PAIRS.negate().and(HAS_EDGES)),
          Ranking.class);

  static final WholeSetting TOP =
      new WholeSetting(
          About.of("top", "Number of pairs", "How many pairs to give: in all, or for each node.")
              .onlyIf(HAS_PAIRS.negate()),
          100L,
          1,
          10_000_000);

  static final FlagSetting PER_NODE =
      new FlagSetting(
          About.of(
                  "per-node",
                  "For each node",
                  "Gives each node a list of its own, as for recommendations. In a directed network these"
                      + " are the pairs that start at it.")
              .onlyIf(HAS_PAIRS.negate()),
          false);

  static final FlagSetting NEIGHBOURS =
      new FlagSetting(
          About.of(
                  "shared-neighbours",
                  "Use shared neighbours",
                  "Combines the block model with a pair's shared neighbours, its degrees and a returned edge,"
                      + " as far as these predict the edges that are known. Off, the block model alone predicts, as it always does for a fit with covariates.")
              .onlyIf(HAS_EDGES),
          true);

  static final FittedEdgesReader NETWORK =
      FittedEdgesReader.of(SbmPredictorNode.EDGES, SbmPredictorNode.UNOBSERVED, "edges-");

  static final List<Section> SECTIONS =
      List.of(
          Section.of("Pairs", ENDS.source(), ENDS.target(), LAYER, RANK, TOP, PER_NODE),
          Section.of("Known edges", NEIGHBOURS).and(NETWORK.settings()),
          NETWORK.unobserved().section());

  private PredictorSettings() {}
}
