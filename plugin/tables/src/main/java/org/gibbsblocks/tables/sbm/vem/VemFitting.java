package org.gibbsblocks.tables.sbm.vem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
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
import org.gibbsblocks.core.sbm.covariates.CovariateFit;
import org.gibbsblocks.core.sbm.covariates.CovariateFitter;
import org.gibbsblocks.core.sbm.covariates.Effect;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.uncertainty.ConnectivityErrors;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.sbm.BlockNames;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.vem.input.BlockCountSettings;
import org.gibbsblocks.tables.sbm.vem.input.InitialBlocks;
import org.gibbsblocks.tables.sbm.vem.input.NetworkReader;
import org.gibbsblocks.tables.sbm.vem.input.ObservedNetwork;
import org.gibbsblocks.tables.sbm.vem.input.VemColumns;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.gibbsblocks.tables.sbm.vem.input.VemSettings;

/** One group's fit, from the start that the user gave or from a search. */
final class VemFitting {
  private final Job job;
  private final VemColumns columns;
  private final BlockCountSettings request;
  private final Optional<BlocksTable> start;
  private final ObservedNetwork observed;
  private final Network network;
  private final BlockFitter fitter;
  private final BlockFitOptions options;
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
    options =
        new BlockFitOptions(
            restarts.isPresent() ? OptionalInt.of((int) restarts.getAsLong()) : OptionalInt.empty(),
            job.get(VemSettings.TOLERANCE),
            job.get(VemSettings.MAX_ITERATIONS).intValue(),
            job.get(CommonSettings.SEED));
    fitter = new BlockFitter(network, options);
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

  /** How the blocks are sought, among some models of a network. */
  private interface Method {
    BlockFit fit(ModelChooser chooser, Run run);
  }

  VemResult fit() {
    Optional<InitialBlocks> initial =
        columns.initialBlock().map(field -> InitialBlocks.of(observed, field, request));
    Optional<BlockBounds> bounds =
        initial.isPresent() || start.isPresent()
            ? Optional.empty()
            : Optional.of(request.bounds(network.kind(), network.nodes(), fitter.reach()));
    Method method =
        initial
            .map(this::from)
            .or(() -> start.map(this::from))
            .orElseGet(() -> search(bounds.orElseThrow()));
    Optional<CovariateFit> adjusted =
        observed.covariates().isEmpty() ? Optional.empty() : Optional.of(withCovariates(method));
    BlockFit fit =
        adjusted
            .map(CovariateFit::blocks)
            .orElseGet(() -> method.fit(new ModelChooser(network, models(), options), run));
    bounds.ifPresent(range -> warnAtLimit(fit, range));
    return result(
        fit,
        adjusted,
        initial
            .map(InitialBlocks::names)
            .orElseGet(() -> BlockNames.counting(fit.model().blocks())));
  }

  private CovariateFit withCovariates(Method method) {
    CovariateFitter.Fitting fitting =
        (own, part) -> method.fit(new ModelChooser(own, List.of(own.model()), options), part);
    return new CovariateFitting(job, observed, network, run).fit(models(), fitting, isByIcl(), run);
  }

  private Method from(InitialBlocks initial) {
    return given((each, part) -> each.from(initial.names().shape(), initial.labels(), part));
  }

  /** From a start that is given. Under ICL, the rates stay those of the Poisson fit. */
  private Method given(BiFunction<BlockFitter, Run, BlockFit> fitting) {
    return (chooser, all) -> {
      BlockFit fit = chooser.bestOf(fitting, all);
      return isByIcl() ? fit : fit.withLatentRates(all);
    };
  }

  private Method from(BlocksTable table) {
    Header header = job.headers().get(VemPorts.START);
    if (!table.covariates().isEmpty() && observed.covariates().isEmpty()) {
      throw header.refusal(
          "it has effects of covariates, and the setting covariates names none. Name them there.");
    }
    List<BlockModel> layers = new ArrayList<>();
    for (int layer = 0; layer < network.layers(); layer++) {
      String name = observed.layers().name(layer);
      int own =
          network.layers() == 1 && table.layers().size() == 1 ? 0 : table.layerNames().find(name);
      if (own < 0) {
        throw header.refusal(
            name.isEmpty()
                ? "it has layers, and the edges have none. Keep the rows of one."
                : "it has no rows for the layer " + Names.quote(name) + ". Add them.");
      }
      layers.add(table.layers().get(own));
    }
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
    return given((each, part) -> each.from(layers, part));
  }

  private Method search(BlockBounds bounds) {
    boolean wholeRange = request.most().isPresent();
    return (chooser, all) ->
        isByIcl()
            ? chooser.bestOf((each, part) -> each.choose(bounds, wholeRange, part), all)
            : chooser.choose(bounds, wholeRange, all);
  }

  private void warnAtLimit(BlockFit fit, BlockBounds bounds) {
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
  }

  private static String wayToMore(int tried, int allowed) {
    if (tried < allowed) {
      return " The weights are too few to choose more; give blocks to see.";
    }
    return tried < SideSizes.MOST_BLOCKS ? " Raise max-blocks to see." : "";
  }

  private VemResult result(BlockFit fit, Optional<CovariateFit> adjusted, BlockNames names) {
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
    boolean corrected = fit.score().model().degreeCorrected();
    List<Effect> effects = adjusted.map(CovariateFit::effects).orElse(List.of());
    BlocksTable table =
        new BlocksTable(
            Law.of(fit.model().law()),
            fit.layers(),
            observed.layers(),
            observed.covariates().fitted(effects),
            names,
            Optional.of(fit.sizes()),
            Optional.of(corrected),
            Optional.of(observed.law()).filter(law -> corrected && observed.lawIsStated()),
            observed.unobserved().size(),
            adjusted.map(ConnectivityErrors::of).orElseGet(() -> ConnectivityErrors.of(fit, run)));
    return new VemResult(
        observed,
        fit,
        BlockHierarchy.of(fit, run.quiet()),
        table,
        IntStream.range(0, effects.size()).mapToObj(k -> effects.get(k).asEstimate(k)).toList(),
        job.get(VemSettings.CRITERION),
        columns);
  }
}
