package org.gibbsblocks.core.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.vem.BeliefPropagation;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.IclCriterion;
import org.gibbsblocks.core.sbm.internal.vem.MoveGain;
import org.gibbsblocks.core.sbm.internal.vem.NodeTotals;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.ZeroInflatedGaussian;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/** Networks with layers, against dense sums over each layer. */
class LayersTest {
  private final Run run = Run.serial();

  @Provide
  Arbitrary<Setup> setups() {
    return Arbitraries.of(Setup.allWithOverdispersion());
  }

  /** The layers as one network; a pair that a layer does not list is unobserved in it. */
  private Network stacked(Setup setup, SideSizes nodes, List<List<Dense.Pair>> layers) {
    int most = layers.size() * nodes.total() * nodes.total();
    NodePairs.Builder edges = new NodePairs.Builder(most);
    NodePairs.Builder hidden = new NodePairs.Builder(most);
    int first = nodes.first(setup.kind().sides() - 1);
    for (int layer = 0; layer < layers.size(); layer++) {
      if (layer > 0) {
        edges.nextLayer();
        hidden.nextLayer();
      }
      List<Dense.Pair> pairs = layers.get(layer);
      pairs.stream()
          .filter(pair -> pair.weight() != 0)
          .forEach(pair -> edges.add(pair.source(), pair.target(), pair.weight()));
      Set<List<Integer>> seen =
          pairs.stream()
              .map(pair -> List.of(pair.source(), pair.target()))
              .collect(Collectors.toSet());
      for (int i = 0; i < nodes.sources(); i++) {
        for (int j = setup.kind() == NetworkKind.UNDIRECTED ? i : first; j < nodes.total(); j++) {
          if (i != j && !seen.contains(List.of(i, j))) {
            hidden.add(i, j, 0);
          }
        }
      }
    }
    return Network.of(
        setup.kind(), nodes, edges.build(), hidden.build(), setup.law(), setup.corrected(), run);
  }

  private List<Dense> random(Setup setup, long seed) {
    List<Dense> apart =
        IntStream.range(0, 3)
            .mapToObj(layer -> Dense.random(setup, 6, layer == 1, seed + layer))
            .toList();
    Network network =
        stacked(setup, apart.get(0).network().nodes(), apart.stream().map(Dense::pairs).toList());
    return apart.stream().map(layer -> new Dense(setup, network, layer.pairs())).toList();
  }

  /** The proportions' part is counted once. */
  private static double elbo(List<Dense> layers, List<BlockModel> models, double[] tau) {
    Dense noPairs = new Dense(layers.get(0).setup(), layers.get(0).network(), List.of());
    return IntStream.range(0, layers.size())
            .mapToDouble(layer -> layers.get(layer).elbo(models.get(layer), tau))
            .sum()
        - (layers.size() - 1) * noPairs.elbo(models.get(0), tau);
  }

  @Property(tries = 20, seed = "1")
  void elboIsTheSumOverLayers(@ForAll("setups") Setup setup, @ForAll int seed) {
    List<Dense> layers = random(setup, seed);
    BlockFit fit =
        new BlockFitter(layers.get(0).network(), Planted.DEFAULTS)
            .choose(BlockBounds.exactly(setup.shape(3)), false, run);
    assertThat(fit.score().elbo()).isCloseTo(elbo(layers, fit.layers(), fit.tau()), within(1e-6));
    VemTest.assertRises(fit.trace());
  }

  @Property(tries = 60, seed = "2")
  void movesAndMergesAgreeWithCountingAnew(@ForAll("setups") Setup setup, @ForAll int seed) {
    Network network = random(setup, seed).get(0).network();
    int[] sides = setup.shape(3).sides();
    int[] labels =
        IntStream.range(0, network.size())
            .map(node -> 3 * network.nodes().sideOf(node) + node % 3)
            .toArray();
    BlockTotals totals = TotalsCounter.of(network, sides, labels, run);
    double before = totals.logLikelihood();
    // A prediction holds the variance fixed, so with one it is only a lower bound.
    double slack = setup.law().hasVariance() ? 3 : 1e-8;
    int[] merged = Arrays.stream(labels).map(label -> label == 1 ? 0 : label).toArray();
    double actual = TotalsCounter.of(network, sides, merged, run).logLikelihood() - before;
    assertThat(actual - totals.mergeChange(0, 1, totals.variance())).isBetween(-1e-8, slack);

    NodeTotals profile = new NodeTotals(network, sides.length);
    MoveGain mover = new MoveGain(totals, profile, IclCriterion.of(totals));
    profile.read(0, labels);
    mover.leave(0);
    double predicted = mover.gain(2) - mover.gain(0);
    labels[0] = 2;
    actual = TotalsCounter.of(network, sides, labels, run).logLikelihood() - before;
    assertThat(actual - predicted).isBetween(-1e-8, slack);
  }

  /** With one presence in all cells, zeros say nothing. */
  @Example
  void beliefsAreExactOnATreeThatSpansTheLayers() {
    for (NetworkKind kind : List.of(NetworkKind.UNDIRECTED, NetworkKind.DIRECTED)) {
      Setup setup = new Setup(kind, new ZeroInflatedGaussian(), false);
      UniformRandomProvider random = RandomStreams.of(3);
      List<List<Dense.Pair>> pairs = List.of(new ArrayList<>(), new ArrayList<>());
      for (int node = 1; node < 8; node++) {
        int parent = random.nextInt(node);
        for (int other = 0; other < node; other++) {
          for (int layer = 0; layer < 2; layer++) {
            double weight = other == parent && layer == node % 2 ? random.nextDouble(-2, 2) : 0;
            boolean up = kind == NetworkKind.DIRECTED && node % 3 == 0;
            pairs.get(layer).add(new Dense.Pair(other, node, up ? 0 : weight));
            if (kind == NetworkKind.DIRECTED) {
              pairs.get(layer).add(new Dense.Pair(node, other, up ? weight : 0));
            }
          }
        }
      }
      Network network = stacked(setup, new SideSizes(8, 0), pairs);
      List<BlockModel> models = List.of(twoBlocks(kind, 1, -0.7), twoBlocks(kind, -0.5, 1.2));
      List<Dense> layers = pairs.stream().map(own -> new Dense(setup, network, own)).toList();
      double[] terms = new double[1 << 8];
      Arrays.setAll(
          terms,
          bits ->
              elbo(
                  layers,
                  models,
                  Dense.indicators(
                      IntStream.range(0, 8).map(node -> bits >> node & 1).toArray(), 2)));
      int[] labels = {0, 1, 0, 1, 0, 0, 1, 1};
      BlockParameters parameters = BlockParameters.of(models);
      BeliefPropagation fit =
          new BeliefPropagation(
              TotalsCounter.of(network, new int[2], labels, run),
              labels,
              totals -> parameters,
              run);
      fit.iterate(0, 30, run);
      assertThat(fit.totals().logLikelihood(parameters) + fit.entropy())
          .isCloseTo(LogSpace.sum(terms), within(1e-8));
    }
  }

  private static BlockModel twoBlocks(NetworkKind kind, double inside, double between) {
    double[][] means = {
      {inside, between}, {kind == NetworkKind.DIRECTED ? -between : between, inside / 2}
    };
    Connection[][] cells =
        Arrays.stream(means)
            .map(
                row ->
                    Arrays.stream(row)
                        .mapToObj(mean -> new Connection(mean, 0.9, 0.2))
                        .toArray(Connection[]::new))
            .toArray(Connection[][]::new);
    return new BlockModel(
        kind, new ZeroInflatedGaussian(), new SideSizes(2, 0), new double[] {0.3, 0.7}, cells);
  }
}
