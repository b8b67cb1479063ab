package org.gibbsblocks.tables.sbm.sampler;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.sample.SampledNodes;
import org.gibbsblocks.tables.sbm.BlockNames;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
import org.gibbsblocks.tables.settings.Settings;

/** The planted partition that the settings give: one connection within blocks, one between. */
final class PlantedPartition {
  private PlantedPartition() {}

  static BlocksTable of(Settings settings) {
    NetworkKind kind = settings.get(SbmSamplerSettings.NETWORK);
    Law law = settings.get(SbmSamplerSettings.LAW);
    int count = settings.get(SbmSamplerSettings.BLOCK_COUNT).intValue();
    int sources =
        (int) settings.get(SbmSamplerSettings.SIZE).orElse(SbmSamplerSettings.PLANTED_SIZE);
    boolean bipartite = kind == NetworkKind.BIPARTITE;
    SideSizes nodes =
        new SideSizes(
            sources,
            bipartite ? (int) settings.get(SbmSamplerSettings.TARGET_SIZE).orElse(sources) : 0);
    if (count > Math.min(sources, nodes.on(kind.sides() - 1))) {
      throw SbmSamplerSettings.BLOCK_COUNT.about().refusal("is more than the nodes. Lower it.");
    }
    SideSizes blocks = new SideSizes(count, bipartite ? count : 0);
    double[] proportions = new double[blocks.total()];
    Arrays.fill(proportions, 1.0 / count);
    Connection[][] cells = new Connection[count][count];
    BlockModel model = new BlockModel(kind, law.edgeLaw(), blocks, proportions, cells);
    int[] sizes = SampledNodes.apportion(model, nodes);

    // Ordered pairs, since a degree counts an undirected edge at both ends.
    double self = bipartite ? 0 : sources;
    double within = -self;
    for (int block = 0; block < count; block++) {
      within += (double) sizes[block] * sizes[model.firstTarget() + block];
    }
    double between = (double) sources * nodes.on(kind.sides() - 1) - self - within;
    double share =
        between == 0 ? 1 : within == 0 ? 0 : settings.get(SbmSamplerSettings.WITHIN_SHARE);
    double ends = sources * settings.get(SbmSamplerSettings.MEAN_DEGREE);
    Connection inside =
        connection(settings, ends * share, within, settings.get(SbmSamplerSettings.WITHIN_MEAN));
    Connection outside =
        connection(
            settings, ends * (1 - share), between, settings.get(SbmSamplerSettings.BETWEEN_MEAN));
    for (int block = 0; block < count; block++) {
      Arrays.fill(cells[block], outside);
      cells[block][block] = inside;
    }
    return new BlocksTable(
        law,
        List.of(model),
        LayerNames.NONE,
        List.of(),
        BlockNames.counting(blocks),
        Optional.of(sizes),
        Optional.empty(),
        Optional.empty(),
        0,
        List.of());
  }

  private static Connection connection(Settings settings, double edges, double pairs, double mean) {
    EdgeLaw law = settings.get(SbmSamplerSettings.LAW).edgeLaw();
    double density = pairs > 0 ? edges / pairs : 0;
    boolean probability = law.hasPresence() || law.support() == EdgeLaw.Support.BINARY;
    if (probability && density > 1 + 1e-12) {
      throw SbmSamplerSettings.MEAN_DEGREE
          .about()
          .refusal(
              String.format(
                  Locale.ROOT,
                  "asks for %.3g edges a pair, and a pair has at most one. Lower it, change"
                      + " within-share, or raise size.",
                  density));
    }
    density = probability ? Math.min(1, density) : density;
    if (law instanceof NegativeBinomial && mean < 1) {
      throw new Refusal(
          "An edge's count is at least 1. Raise within-mean and between-mean to that.");
    }
    return law.hasVariance()
        ? new Connection(
            mean,
            settings.get(SbmSamplerSettings.VARIANCE),
            law.hasPresence() ? density : Double.NaN)
        : Connection.of(density);
  }
}
