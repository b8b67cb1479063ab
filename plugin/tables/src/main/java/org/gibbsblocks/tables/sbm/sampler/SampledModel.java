package org.gibbsblocks.tables.sbm.sampler;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.sample.NetworkSampler;
import org.gibbsblocks.core.sbm.sample.PairSampler;
import org.gibbsblocks.core.sbm.sample.SampledNodes;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.MembershipsReader;
import org.gibbsblocks.tables.sbm.MembershipsTable;

/** What the samples are drawn from: a model, perhaps its nodes, and a size. */
record SampledModel(
    BlocksTable table,
    Optional<MembershipsTable> known,
    SideSizes nodes,
    Optional<SampledCovariates> covariates) {
  static SampledModel of(Job job) {
    BlocksTable table =
        job.find(SbmSamplerNode.BLOCKS)
            .map(input -> BlocksReader.read(job, SbmSamplerNode.BLOCKS, job.run().part(0, 0.1)))
            .orElseGet(() -> PlantedPartition.of(job.settings()));
    Optional<MembershipsTable> known =
        job.find(SbmSamplerNode.MEMBERSHIPS)
            .map(
                input ->
                    MembershipsReader.read(
                        job, SbmSamplerNode.MEMBERSHIPS, table, job.run().part(0.1, 1)));
    if (table.degreeCorrected() && known.isEmpty()) {
      throw new Refusal(
          "A degree-corrected model needs its nodes' propensities. Connect the memberships table"
              + " of the same fit.");
    }
    Optional<SideSizes> fitted =
        known.map(nodes -> nodes.memberships().nodes()).or(() -> sizeOf(table));
    SideSizes nodes = size(job, table.model().kind(), fitted);
    if (table.covariates().isEmpty()) {
      job.find(SbmSamplerNode.PAIRS)
          .ifPresent(any -> job.warn("The pairs table was not used: the model has no covariates."));
      return new SampledModel(table, known, nodes, Optional.empty());
    }
    if (known.isEmpty() || !fitted.equals(Optional.of(nodes))) {
      throw needsOwnNodes();
    }
    return new SampledModel(
        table,
        known,
        nodes,
        Optional.of(SampledCovariates.read(job, table, known.get(), job.run().quiet())));
  }

  static Refusal needsOwnNodes() {
    return new Refusal(
        "Covariates belong to the fit's own nodes. Connect the memberships table of the same fit, and leave the size unset.");
  }

  private static Optional<SideSizes> sizeOf(BlocksTable table) {
    int split = table.model().blocks().sources();
    return table
        .sizes()
        .map(sizes -> new SideSizes(sum(sizes, 0, split), sum(sizes, split, sizes.length)));
  }

  private static int sum(int[] sizes, int from, int to) {
    return (int) Math.min(Integer.MAX_VALUE, Arrays.stream(sizes, from, to).asLongStream().sum());
  }

  private static SideSizes size(Job job, NetworkKind kind, Optional<SideSizes> fitted) {
    OptionalLong size = job.get(SbmSamplerSettings.SIZE);
    if (size.isEmpty() && fitted.isEmpty()) {
      throw SbmSamplerSettings.SIZE
          .about()
          .refusal("is needed, because the blocks table has no Source size and Target size.");
    }
    long sources = size.orElseGet(() -> fitted.orElseThrow().sources());
    double ratio = fitted.map(shape -> (double) shape.targets() / shape.sources()).orElse(1.0);
    long targets =
        kind == NetworkKind.BIPARTITE
            ? job.get(SbmSamplerSettings.TARGET_SIZE)
                .orElse(Math.max(1, Math.round(sources * ratio)))
            : 0;
    if (sources < 1 || Math.max(sources, targets) > SbmSamplerSettings.MOST_NODES) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "A side of the network must have from 1 to %,d nodes. Give the setting size.",
              SbmSamplerSettings.MOST_NODES));
    }
    return new SideSizes((int) sources, (int) targets);
  }

  SampledNodes population(UniformRandomProvider random) {
    if (known.isPresent()) {
      return SampledNodes.of(known.get().memberships(), nodes, random);
    }
    int[] sizes =
        sizeOf(table).equals(Optional.of(nodes))
            ? table.sizes().orElseThrow()
            : SampledNodes.apportion(table.model(), nodes);
    return SampledNodes.of(table.model().blocks(), sizes, random);
  }

  /**
   * Draws layer after layer. With covariates a sink gets every pair, as from {@link PairSampler}.
   */
  void draw(
      SampledNodes population,
      UniformRandomProvider random,
      IntFunction<NetworkSampler.EdgeSink> sinks,
      Run run) {
    int layers = table.layers().size();
    for (int layer = 0; layer < layers; layer++) {
      BlockModel own = table.layers().get(layer);
      Run part = run.part((double) layer / layers, (layer + 1.0) / layers);
      if (covariates.isEmpty()) {
        new NetworkSampler(own, population).draw(random, sinks.apply(layer), part);
      } else {
        PairSampler.draw(
            own, population, covariates.get().effects(layer), random, sinks.apply(layer), part);
      }
    }
  }

  /** The fit's name for a node where the sample has the fit's nodes, else its number. */
  String name(int node) {
    return known.isPresent() && known.get().memberships().nodes().equals(nodes)
        ? known.get().name(node)
        : Integer.toString(node + 1);
  }
}
