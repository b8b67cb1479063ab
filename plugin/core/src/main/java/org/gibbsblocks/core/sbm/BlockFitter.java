package org.gibbsblocks.core.sbm;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.icl.IclSelection;
import org.gibbsblocks.core.sbm.internal.icl.PairCorrection;
import org.gibbsblocks.core.sbm.internal.icl.ScoredVem;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.search.PartitionSearch;
import org.gibbsblocks.core.sbm.internal.vem.BlockMatching;
import org.gibbsblocks.core.sbm.internal.vem.IclCriterion;
import org.gibbsblocks.core.sbm.internal.vem.Vem;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/** Fits a stochastic block model by variational EM, from a search or from a start that is given. */
public final class BlockFitter {
  /** The share of a node's initial membership that is spread, so that no γ starts at 0 for good. */
  private static final double DOUBT = 0.01;

  private static final double WEIGHTS_A_MEAN = 2;
  private static final int SWEEPS_AT_START = 50;

  /** The most cells, in all layers, that a search goes to by itself. */
  private static final double MOST_CELLS = 1e6;

  /** In a further layer, with the copies that a search holds. Those of the first are few. */
  private static final double BYTES_PER_CELL = 200;

  private final Network network;
  private final BlockFitOptions options;

  public BlockFitter(Network network, BlockFitOptions options) {
    this.network = network;
    this.options = options;
  }

  /** The most blocks on each side that a search goes to when it is given no limit. */
  public SideSizes reach() {
    double affordable =
        0.7 * Memory.PLANNING_BUDGET / (1.5 * Vem.bytes(network, network.kind().sides()));
    affordable = Math.min(affordable, Math.sqrt(MOST_CELLS / network.layers()));
    int most = (int) Math.max(2, Math.min(SideSizes.MOST_BLOCKS, affordable));
    return new SideSizes(
        Math.min(most, network.nodes().sources()), Math.min(most, network.nodes().targets()));
  }

  /**
   * The fit with the largest ICL within the bounds, which must not exceed the nodes.
   *
   * @param wholeRange whether to go on to the most blocks after ICL has begun to fall
   */
  public BlockFit choose(BlockBounds bounds, boolean wholeRange, Run run) {
    requireNodesFor(bounds.most());
    if (bounds.isFixed()) {
      return with(bounds.least(), run);
    }
    withMemory(network, bounds.least(), 1.5, run, () -> true);
    return new IclSelection(network, unsaturated(network, bounds), options).fit(wholeRange, run);
  }

  /**
   * With nearly a mean for each weight, a shared variance falls to 0 and ICL grows without bound.
   * So ICL chooses only among models that leave half of the weights to estimate the variance.
   */
  public static BlockBounds unsaturated(Network network, BlockBounds bounds) {
    if (!network.law().hasVariance()) {
      return bounds;
    }
    double cells =
        (network.law().hasPresence() ? network.edges() : network.pairs()) / WEIGHTS_A_MEAN;
    SideSizes most = bounds.most();
    while (network.cells(most) > cells && !most.equals(bounds.least())) {
      boolean sources =
          most.sources() > bounds.least().sources()
              && (most.sources() > most.targets() || most.targets() == bounds.least().targets());
      most = most.plus(sources ? 0 : 1, -1);
    }
    return new BlockBounds(bounds.least(), most);
  }

  private BlockFit with(SideSizes blocks, Run run) {
    withMemory(network, blocks, 1.5, run, () -> true);
    PartitionSearch search = new PartitionSearch(network, IclCriterion::of, options.seed());
    Partition found =
        search.run(BlockBounds.exactly(blocks), options.restarts(), run.part(0, 0.8)).get(0);
    Run last = run.part(0.9, 1);
    // Where blocks are faint, the best partition spends them on a few odd nodes.
    Optional<Partition> spectral =
        search.hasNeedlessBlock(found, run)
            ? Optional.of(search.spectral(blocks, run.part(0.8, 0.9)))
            : Optional.empty();
    return withMemory(
        network,
        blocks,
        1.5,
        run,
        () -> {
          ScoredVem one = converged(found, last).orHeldAt(found, options, last);
          return alone(
              spectral
                  .map(start -> converged(start, last))
                  .filter(other -> likelihood(other, run) > likelihood(one, run))
                  .orElse(one),
              true);
        });
  }

  /** VEM from each node's initial block, or -1 for none. The blocks keep their order. */
  public BlockFit from(SideSizes blocks, int[] labels, Run run) {
    if (labels.length != network.size()
        || Arrays.stream(labels).anyMatch(label -> label < -1 || label >= blocks.total())) {
      throw new IllegalArgumentException("each node needs one of the blocks, or -1");
    }
    return withMemory(
        network,
        blocks,
        1,
        run,
        () -> {
          double[] tau = new double[labels.length * blocks.total()];
          for (int node = 0; node < labels.length; node++) {
            int side = network.nodes().sideOf(node);
            int first = node * blocks.total() + blocks.first(side);
            double spread = labels[node] < 0 ? 1 : DOUBT;
            Arrays.fill(tau, first, first + blocks.on(side), spread / blocks.on(side));
            if (labels[node] >= 0) {
              tau[node * blocks.total() + labels[node]] += 1 - DOUBT;
            }
          }
          return finish(new Vem(network, blocks, tau, run), false, run);
        });
  }

  /**
   * VEM from θ⁰. The first VE-step has local optima of its own, and τ = π is one where the blocks
   * mirror each other. So it is taken from there and from a searched partition, and the better
   * stays.
   */
  public BlockFit from(List<BlockModel> layers, Run run) {
    if (layers.size() != network.layers()) {
      throw new IllegalArgumentException("each layer needs a start");
    }
    BlockParameters start = BlockParameters.of(layers);
    SideSizes blocks = layers.get(0).blocks();
    requireNodesFor(blocks);
    withMemory(network, blocks, 1.5, run, () -> true);
    OptionalInt restarts = options.restarts();
    Partition found =
        new PartitionSearch(network, IclCriterion::of, options.seed())
            .run(BlockBounds.exactly(blocks), restarts, run.part(0, 0.7))
            .get(0);
    int[] names =
        new BlockMatching(found.totals(), start).best(RandomStreams.of(options.seed()), run);
    int[] labels = Arrays.stream(found.labels()).map(label -> names[label]).toArray();
    return withMemory(
        network,
        blocks,
        1.5,
        run,
        () -> {
          Vem one = Vem.of(network, blocks, labels, run);
          one.settle(start, SWEEPS_AT_START, run);
          Vem other = new Vem(network, blocks, proportions(layers.get(0)), run);
          other.settle(start, SWEEPS_AT_START, run);
          return finish(
              elboAt(start, other) > elboAt(start, one) ? other : one, true, run.part(0.7, 1));
        });
  }

  void requireNodesFor(SideSizes blocks) {
    if (blocks.sources() > network.nodes().sources()
        || blocks.targets() > network.nodes().targets()) {
      throw new IllegalArgumentException("a side has at most a block for each node");
    }
  }

  private double[] proportions(BlockModel model) {
    int blocks = model.blocks().total();
    double[] tau = new double[network.size() * blocks];
    Arrays.setAll(
        tau,
        at ->
            network.nodes().sideOf(at / blocks) == model.blocks().sideOf(at % blocks)
                ? model.proportion(at % blocks)
                : 0);
    return tau;
  }

  private static double elboAt(BlockParameters model, Vem vem) {
    return new BlockMatching(vem.totals(), model).logLikelihood() + vem.entropy();
  }

  private ScoredVem converged(Partition start, Run run) {
    return ScoredVem.finish(Vem.of(network, start.shape(), start.labels(), run), options, run);
  }

  private double likelihood(ScoredVem fitted, Run run) {
    return PairCorrection.correctedElbo(network, fitted.vem(), run);
  }

  private BlockFit finish(Vem vem, boolean largestFirst, Run run) {
    return alone(ScoredVem.finish(vem, options, run), largestFirst);
  }

  private BlockFit alone(ScoredVem fitted, boolean largestFirst) {
    return BlockFit.of(fitted.vem(), fitted.score(), List.of(fitted.score()), largestFirst);
  }

  /** Does work that holds so many runs of VEM; one that waits holds half. */
  public static <T> T withMemory(
      Network network, SideSizes blocks, double runs, Run run, Supplier<T> work) {
    return run.withClaim(
        runs * Vem.bytes(network, blocks.total())
            + BYTES_PER_CELL * (network.layers() - 1) * blocks.total() * blocks.total(),
        "Fitting " + blocks.total() + " blocks to " + network.size() + " nodes",
        "Ask for fewer blocks, or give Java more memory.",
        work);
  }
}
