package org.gibbsblocks.tables.sbm.sampler;

import java.util.List;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.read.EdgeEnds;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.WholeSetting;

/** The settings of SBM Sampler. */
final class SbmSamplerSettings {
  static final int PLANTED_SIZE = 100;
  static final int MOST_NODES = 20_000_000;

  private static final double LARGEST_MEAN = 1e50;
  private static final Condition PLANTED = Condition.connected(SbmSamplerNode.BLOCKS).negate();

  static final OptionalWholeSetting SIZE =
      new OptionalWholeSetting(
          About.of(
                  "size",
                  "Number of nodes",
                  "Automatic is the fitted size, or "
                      + PLANTED_SIZE
                      + " for a planted partition. In a"
                      + " bipartite network it counts the source side.")
              .whenEmpty("as fitted, or " + PLANTED_SIZE)
              .suggesting("100"),
          1,
          MOST_NODES);
  static final ChoiceSetting<NetworkKind> NETWORK =
      new ChoiceSetting<>(
          About.of(
                  "network",
                  "Kind of network",
                  "Whether edges have a direction, or join two separate sets of nodes.")
              .onlyIf(PLANTED),
          NetworkKind.class);
  static final OptionalWholeSetting TARGET_SIZE =
      new OptionalWholeSetting(
          About.of(
                  "target-size",
                  "Number of target nodes (bipartite)",
                  "The target side of a bipartite network. Automatic keeps its ratio to the source"
                      + " side: the fitted one, or 1 for a planted partition.")
              .whenEmpty("in proportion")
              .suggesting("100")
              .asAdvanced()
              .onlyIf(PLANTED.negate().or(NETWORK.is(NetworkKind.BIPARTITE))),
          1,
          MOST_NODES);
  static final ChoiceSetting<Law> LAW =
      new ChoiceSetting<>(
          About.of(
                  "law",
                  "Edge values (law)",
                  "What an edge carries: nothing, a count or a real weight.")
              .onlyIf(PLANTED),
          Law.class);
  static final WholeSetting BLOCK_COUNT =
      new WholeSetting(
          About.of(
                  "block-count", "Number of blocks", "The planted blocks, which are of equal size.")
              .onlyIf(PLANTED),
          3L,
          1,
          SideSizes.MOST_BLOCKS);

  private static final Condition SPARSE = PLANTED.and(LAW.is(Law.GAUSSIAN).negate());
  private static final Condition REAL =
      PLANTED.and(
          LAW.isOneOf(List.of(Law.GAUSSIAN, Law.ZERO_INFLATED_GAUSSIAN, Law.NEGATIVE_BINOMIAL)));

  static final RealSetting MEAN_DEGREE =
      new RealSetting(
          About.of(
                  "mean-degree",
                  "Mean degree",
                  "The expected number of edges at a node, or leaving it where edges have a"
                      + " direction or two sides. For counts, their expected total.")
              .onlyIf(SPARSE),
          10.0,
          0,
          1e9);
  static final RealSetting WITHIN_SHARE =
      new RealSetting(
          About.of(
                  "within-share",
                  "Share of edges within blocks",
                  "Near 1 the blocks are communities; near 0 nodes avoid their own block.")
              .onlyIf(SPARSE),
          0.8,
          0,
          1);
  static final RealSetting WITHIN_MEAN =
      new RealSetting(
          About.of("within-mean", "Mean weight within blocks", "For two nodes of the same block.")
              .onlyIf(REAL),
          2.0,
          -LARGEST_MEAN,
          LARGEST_MEAN);
  static final RealSetting BETWEEN_MEAN =
      new RealSetting(
          About.of("between-mean", "Mean weight between blocks", "For nodes of different blocks.")
              .onlyIf(REAL),
          1.0,
          -LARGEST_MEAN,
          LARGEST_MEAN);
  static final RealSetting VARIANCE =
      new RealSetting(
          About.of(
                  "variance",
                  "Variance of the weights",
                  "The noise around each mean weight; for counts, that of the factor on their rate.")
              .onlyIf(REAL),
          1.0,
          0,
          LARGEST_MEAN);

  private static final Condition HAS_PAIRS = Condition.connected(SbmSamplerNode.PAIRS);
  static final EdgeEnds ENDS =
      EdgeEnds.of(
          SbmSamplerNode.PAIRS,
          About.of("source-column", "Source column", "The first node of a pair.")
              .asAdvanced()
              .onlyIf(HAS_PAIRS),
          About.of("target-column", "Target column", "The second node of a pair.")
              .asAdvanced()
              .onlyIf(HAS_PAIRS));
  static final ColumnSetting LAYER =
      LayerNames.setting(
          About.of("layer-column", "Layer column", "For a fit with layers, the layer of a pair.")
              .asAdvanced()
              .onlyIf(HAS_PAIRS),
          SbmSamplerNode.PAIRS);

  static final List<Section> SECTIONS =
      List.of(
          Section.of("Network", NETWORK, SIZE, TARGET_SIZE),
          Section.of(
              "Planted blocks",
              BLOCK_COUNT,
              LAW,
              MEAN_DEGREE,
              WITHIN_SHARE,
              WITHIN_MEAN,
              BETWEEN_MEAN,
              VARIANCE),
          Section.of("Covariates of pairs", ENDS.source(), ENDS.target(), LAYER),
          CommonSettings.SAMPLING);

  private SbmSamplerSettings() {}
}
