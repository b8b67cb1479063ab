package org.gibbsblocks.tables.sbm.vem;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.BlockFitOptions;
import org.gibbsblocks.core.sbm.BlockFitter;
import org.gibbsblocks.core.sbm.BlockHierarchy;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.ModelChooser;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.sbm.BlockNames;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.Law;

/** One group's fit, from the start that the user gave or from a search. */
final class VemFitting {
  private final Job job;
  private final VemColumns columns;
  private final BlockCountSettings request;
  private final Optional<BlocksTable> start;
  private final ObservedNetwork observed;
  private final Network network;
  private final BlockFitter fitter;
  private final ModelChooser chooser;
  private final Run run;

  VemFitting(Job job) {
    this.job = job;
    columns = VemColumns.of(job.headers(), job.settings(), job::roles);
    request = new BlockCountSettings(job.settings());
    start =
        job.find(VemPorts.START)
            .map(input -> BlocksReader.read(job, VemPorts.START, job.run().part(0, 0)));
    observed = NetworkReader.read(job, columns, start, job.run().part(0, 0.3));
    run = job.run().part(0.3, 1);
    network =
        Network.of(
            observed.kind(),
            observed.nodes().shape(),
            observed.edges(),
            observed.unobserved(),
            observed.law().edgeLaw(),
            false,
            run);
    OptionalLong restarts = job.get(VemSettings.RESTARTS);
    BlockFitOptions options =
        new BlockFitOptions(
            restarts.isPresent() ? OptionalInt.of((int) restarts.getAsLong()) : OptionalInt.empty(),
            job.get(VemSettings.TOLERANCE),
            job.get(VemSettings.MAX_ITERATIONS).intValue(),
            job.get(CommonSettings.SEED));
    fitter = new BlockFitter(network, options);
    chooser = new ModelChooser(network, models(), options);
  }

  private boolean isByIcl() {
    return job.get(VemSettings.CRITERION) == VemSettings.BlockCriterion.ICL;
  }

  /** The models that the settings and the weights leave open, the simplest first. */
  private List<EdgeModel> models() {
    EdgeLaw law = observed.law().edgeLaw();
    if (start.isPresent()) {
      return List.of(new EdgeModel(law, start.get().degreeCorrected()));
    }
    boolean open = observed.law() == Law.POISSON && !observed.lawIsStated() && !isByIcl();
    List<Boolean> corrections =
        switch (job.get(VemSettings.DEGREE_CORRECTED)) {
          case TRUE -> List.of(true);
          case FALSE -> List.of(false);
          case AUTO ->
              law.support() == EdgeLaw.Support.REALS ? List.of(false) : List.of(false, true);
        };
    return (open ? Stream.of(law, new NegativeBinomial()) : Stream.of(law))
        .flatMap(each -> corrections.stream().map(corrected -> new EdgeModel(each, corrected)))
        .toList();
  }

  VemResult fit() {
    if (columns.initialBlock().isPresent()) {
      InitialBlocks initial = InitialBlocks.of(observed, columns.initialBlock().get(), request);
      return result(
          chooser.bestOf(
              (each, part) -> each.from(initial.names().shape(), initial.labels(), part), run),
          initial.names());
    }
    BlockFit fit = start.map(this::fromStart).orElseGet(this::search);
    return result(fit, BlockNames.counting(fit.model().blocks()));
  }

  private BlockFit fromStart(BlocksTable table) {
    SideSizes blocks = table.model().blocks();
    for (int side = 0; side < network.kind().sides(); side++) {
      if (blocks.on(side) > network.nodes().on(side)) {
        throw job.headers()
            .get(VemPorts.START)
            .refusal(
                "it has "
                    + BlockCountSettings.tooMany(
                        blocks.on(side), network.kind(), network.nodes(), side));
      }
    }
    return chooser.bestOf((each, part) -> each.from(List.of(table.model()), part), run);
  }

  private BlockFit search() {
    BlockBounds bounds = request.bounds(network.kind(), network.nodes(), fitter.reach());
    boolean wholeRange = request.most().isPresent();
    BlockFit fit =
        isByIcl()
            ? chooser.bestOf((each, part) -> each.choose(bounds, wholeRange, part), run)
            : chooser.choose(bounds, wholeRange, run);
    SideSizes tried = BlockFitter.unsaturated(fit.network(), bounds).most();
    for (int side = 0; side < network.kind().sides(); side++) {
      int most = tried.on(side);
      if (fit.model().blocks().on(side) == most
          && most > bounds.least().on(side)
          && most < network.nodes().on(side)) {
        job.warn(
            (isByIcl() ? "ICL" : "The evidence")
                + " is largest at "
                + most
                + " blocks, the most that were tried, so more may fit better."
                + wayToMore(most, bounds.most().on(side)));
      }
    }
    return fit;
  }

  private static String wayToMore(int tried, int allowed) {
    if (tried < allowed) {
      return " The weights are too few to choose more; give blocks to see.";
    }
    return tried < SideSizes.MOST_BLOCKS ? " Raise max-blocks to see." : "";
  }

  private VemResult result(BlockFit fit, BlockNames names) {
    if (!fit.score().converged()) {
      job.warn(
          fit.score().iterations() < job.get(VemSettings.MAX_ITERATIONS)
              ? "Belief propagation did not settle, so the probabilities are rough. Try fewer blocks."
              : "The fit had not converged when it reached max-iterations. Raise that setting.");
    }
    long empty = Arrays.stream(fit.sizes()).filter(size -> size == 0).count();
    if (empty > 0) {
      job.warn(
          "Blocks that are no node's most probable one have size 0: "
              + empty
              + ". Fewer would do.");
    }
    boolean corrected = fit.network().degreeCorrected();
    BlocksTable table =
        new BlocksTable(
            Law.of(fit.model().law()),
            fit.model(),
            names,
            Optional.of(fit.sizes()),
            Optional.of(corrected),
            Optional.of(observed.law()).filter(law -> corrected && observed.lawIsStated()));
    return new VemResult(
        observed,
        fit.network(),
        fit,
        BlockHierarchy.of(fit, run.quiet()),
        table,
        job.get(VemSettings.CRITERION),
        columns.kept().size());
  }
}
