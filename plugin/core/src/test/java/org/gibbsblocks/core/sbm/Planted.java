package org.gibbsblocks.core.sbm;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.ToDoubleBiFunction;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.sample.NetworkSampler;
import org.gibbsblocks.core.sbm.sample.SampledNodes;

/** A network drawn from a known model. */
record Planted(Setup setup, BlockModel model, SampledNodes population, NodePairs edges) {
  static final BlockFitOptions DEFAULTS = new BlockFitOptions(OptionalInt.empty(), 1e-9, 1000, 1);

  /** A bipartite network has the sizes on both sides. */
  static Planted of(
      Setup setup, int[] sizes, ToDoubleBiFunction<Integer, Integer> strength, long seed) {
    SideSizes blocks = setup.shape(sizes.length);
    Connection[][] cells = new Connection[sizes.length][sizes.length];
    for (int q = 0; q < sizes.length; q++) {
      for (int l = 0; l < sizes.length; l++) {
        boolean mirror = setup.kind() == NetworkKind.UNDIRECTED && l < q;
        cells[q][l] = mirror ? cells[l][q] : setup.connection(strength.applyAsDouble(q, l));
      }
    }
    int[] all = new int[blocks.total()];
    Arrays.setAll(all, block -> sizes[block % sizes.length]);
    double nodes = Arrays.stream(sizes).sum();
    double[] proportions = Arrays.stream(all).mapToDouble(size -> size / nodes).toArray();
    BlockModel model = new BlockModel(setup.kind(), setup.law(), blocks, proportions, cells);
    UniformRandomProvider random = RandomStreams.of(seed);
    SampledNodes population = SampledNodes.of(blocks, all, random);
    if (setup.corrected()) {
      double[] out = random.doubles(population.labels().length, 0.4, 1.6).toArray();
      double[] in =
          setup.kind() == NetworkKind.DIRECTED
              ? random.doubles(out.length, 0.4, 1.6).toArray()
              : out;
      population = new SampledNodes(population.nodes(), population.labels(), out, in);
    }
    NetworkSampler sampler = new NetworkSampler(model, population);
    NodePairs.Builder edges = new NodePairs.Builder((int) (1.2 * sampler.edgeBound()) + 200);
    sampler.draw(random, edges::add, Run.serial());
    return new Planted(setup, model, population, edges.build());
  }

  static int[] equalSizes(int blocks, int size) {
    int[] sizes = new int[blocks];
    Arrays.fill(sizes, size);
    return sizes;
  }

  Network network() {
    return Network.of(
        setup.kind(),
        population.nodes(),
        edges,
        NodePairs.NONE,
        setup.law(),
        setup.corrected(),
        Run.serial());
  }

  BlockFit chooseBlocks(Run run) {
    BlockFitter fitter = new BlockFitter(network(), DEFAULTS);
    return fitter.choose(new BlockBounds(setup.shape(1), fitter.reach()), false, run);
  }

  BlockFit withItsBlocks(Run run) {
    return new BlockFitter(network(), DEFAULTS)
        .choose(BlockBounds.exactly(model.blocks()), false, run);
  }

  /** The planted block that most nodes of each fitted block have. */
  int[] origins(BlockFit fit) {
    Map<Integer, int[]> counts = new HashMap<>();
    int[] origins = new int[fit.sizes().length];
    for (int node = 0; node < fit.labels().length; node++) {
      int block = fit.labels()[node];
      int[] votes = counts.computeIfAbsent(block, key -> new int[model.blocks().total()]);
      int truth = population.labels()[node];
      origins[block] = ++votes[truth] > votes[origins[block]] ? truth : origins[block];
    }
    return origins;
  }

  double shareRight(BlockFit fit) {
    int[] origins = origins(fit);
    int right = 0;
    for (int node = 0; node < fit.labels().length; node++) {
      right += origins[fit.labels()[node]] == population.labels()[node] ? 1 : 0;
    }
    return (double) right / fit.labels().length;
  }
}
