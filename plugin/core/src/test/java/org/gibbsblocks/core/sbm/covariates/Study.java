package org.gibbsblocks.core.sbm.covariates;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AhrensDieterMarsagliaTsangGammaSampler;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.PoissonSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.BlockFitOptions;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.ModelChooser;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.law.Poisson;

/**
 * A network drawn pair by pair, with the nodes' distance in a square and a covariate of pure noise.
 *
 * @param pairs all of them; an unobserved one has the weight NaN
 */
record Study(Design design, PairGrid grid, int[] labels, NodePairs pairs, double[][] values) {
  static final double[] EFFECTS = {-3, 0.4};
  static final double DISPERSION = 0.7;
  private static final BlockFitOptions OPTIONS =
      new BlockFitOptions(OptionalInt.empty(), 1e-9, 1000, 1);

  /**
   * Odd layers avoid the blocks that even ones prefer.
   *
   * @param level the predictor between blocks at the distance 0
   * @param contrast what it has more inside blocks
   * @param hidden the share of pairs that are unobserved
   */
  record Design(
      NetworkKind kind,
      EdgeModel model,
      int size,
      int blocks,
      int layers,
      double level,
      double contrast,
      double hidden) {
    SideSizes shape(int count) {
      return new SideSizes(count, kind == NetworkKind.BIPARTITE ? count : 0);
    }
  }

  static Study of(Design design, long seed) {
    UniformRandomProvider random = RandomStreams.of(seed);
    ContinuousSampler normal = ZigguratSampler.NormalizedGaussian.of(random);
    SideSizes nodes = design.shape(design.size());
    PairGrid grid = new PairGrid(design.kind(), nodes, design.layers());
    int[] labels =
        IntStream.range(0, nodes.total())
            .map(node -> design.blocks() * nodes.sideOf(node) + node % design.blocks())
            .toArray();
    double[] x = random.doubles(labels.length).toArray();
    double[] y = random.doubles(labels.length).toArray();
    double spread = design.model().degreeCorrected() ? 0.6 : 0;
    double[] out = normal.samples(labels.length).map(z -> spread * z).toArray();
    double[] in =
        design.kind() == NetworkKind.DIRECTED
            ? normal.samples(labels.length).map(z -> spread * z).toArray()
            : out;
    NodePairs pairs = grid.all();
    double[][] values = new double[2][pairs.size()];
    for (int pair = 0; pair < pairs.size(); pair++) {
      int i = pairs.sources()[pair];
      int j = pairs.targets()[pair];
      values[0][pair] = Math.hypot(x[i] - x[j], y[i] - y[j]);
      values[1][pair] = normal.sample();
      boolean favoured = ((i - j) % design.blocks() == 0) == (pairs.layerOf(pair) % 2 == 0);
      double predictor =
          design.level()
              + (favoured ? design.contrast() : 0)
              + EFFECTS[0] * values[0][pair]
              + EFFECTS[1] * values[1][pair]
              + out[i]
              + in[j];
      pairs.weights()[pair] =
          random.nextDouble() < design.hidden()
              ? Double.NaN
              : draw(design.model().law(), predictor, normal, random);
    }
    return new Study(design, grid, labels, pairs, values);
  }

  private static double draw(
      EdgeLaw law, double predictor, ContinuousSampler normal, UniformRandomProvider random) {
    return switch (law.support()) {
      case BINARY -> random.nextDouble() * (1 + Math.exp(-predictor)) < 1 ? 1 : 0;
      case REALS -> law.hasPresence() && random.nextBoolean() ? 0 : predictor + normal.sample();
      case COUNTS -> {
        double factor =
            law.hasPresence()
                ? AhrensDieterMarsagliaTsangGammaSampler.of(random, 1 / DISPERSION, DISPERSION)
                    .sample()
                : 1;
        yield PoissonSampler.of(random, factor * Math.exp(predictor) + 1e-300).sample();
      }
    };
  }

  private NodePairs where(DoublePredicate test) {
    NodePairs.Builder some = new NodePairs.Builder(pairs.size());
    for (int pair = 0; pair < pairs.size(); pair++) {
      if (pair > 0 && pairs.layerOf(pair) > pairs.layerOf(pair - 1)) {
        some.nextLayer();
      }
      if (test.test(pairs.weights()[pair])) {
        some.add(pairs.sources()[pair], pairs.targets()[pair], pairs.weights()[pair]);
      }
    }
    return some.build();
  }

  private CovariateFitter fitter() {
    NodePairs unobserved = where(Double::isNaN);
    EdgeLaw law =
        design.model().law() instanceof NegativeBinomial ? new Poisson() : design.model().law();
    Network network =
        Network.of(
            grid.kind(),
            grid.nodes(),
            where(weight -> Math.abs(weight) > 0),
            unobserved,
            law,
            false,
            Run.serial());
    return new CovariateFitter(
        network,
        unobserved,
        Arrays.stream(values).map(double[]::clone).toArray(double[][]::new),
        1);
  }

  /** VEM from the planted blocks, under the planted model. */
  CovariateFit fromItsBlocks(Run run) {
    return fitter()
        .fit(
            List.of(design.model()),
            (network, part) ->
                chooser(network)
                    .bestOf(
                        (each, own) -> each.from(design.shape(design.blocks()), labels, own), part),
            false,
            run);
  }

  /** The blocks are chosen, and so is the model among these. */
  CovariateFit search(List<EdgeModel> models, boolean byIcl, Run run) {
    BlockBounds bounds = new BlockBounds(design.shape(1), design.shape(design.size()));
    return fitter()
        .fit(
            models,
            (network, part) ->
                byIcl
                    ? chooser(network).bestOf((each, own) -> each.choose(bounds, false, own), part)
                    : chooser(network).choose(bounds, false, part),
            byIcl,
            run);
  }

  private static ModelChooser chooser(Network network) {
    return new ModelChooser(network, List.of(network.model()), OPTIONS);
  }

  /** The share of the nodes that are in the planted block which their fitted one has most of. */
  double shareRight(BlockFit fit) {
    int[][] counts = new int[fit.sizes().length][2 * design.blocks()];
    IntStream.range(0, labels.length).forEach(node -> counts[fit.labels()[node]][labels[node]]++);
    return Arrays.stream(counts).mapToInt(row -> Arrays.stream(row).max().orElseThrow()).sum()
        / (double) labels.length;
  }
}
