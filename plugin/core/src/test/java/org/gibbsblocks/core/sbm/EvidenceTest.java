package org.gibbsblocks.core.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.evidence.EvidenceCriterion;
import org.gibbsblocks.core.sbm.internal.evidence.ModelEvidence;
import org.gibbsblocks.core.sbm.internal.vem.BeliefPropagation;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.MoveGain;
import org.gibbsblocks.core.sbm.internal.vem.NodeTotals;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.CellFactor;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.EdgeLikelihood;
import org.gibbsblocks.core.sbm.law.ZeroInflatedGaussian;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.BlockParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The criterion and belief propagation against enumeration. */
class EvidenceTest {
  private final Run run = Run.serial();

  static List<Setup> setups() {
    return Setup.allWithOverdispersion();
  }

  static List<NetworkKind> kinds() {
    return List.of(NetworkKind.values());
  }

  /** A law's predictive for one more pair is a probability, with the posterior mean. */
  @ParameterizedTest
  @MethodSource("setups")
  void predictivesAddUpToOne(Setup setup) {
    boolean real = setup.law().support() == EdgeLaw.Support.REALS;
    double step = real ? 0.01 : 1;
    int most = setup.law().support() == EdgeLaw.Support.BINARY ? 1 : 2000;
    double sum = setup.law().hasPresence() ? 25 : 9;
    double mass = 0;
    for (int i = real ? -most : 0; i <= most; i++) {
      boolean edge = i != 0 || !setup.law().hasZeros();
      double weight = real && edge ? (i - 0.5 * Math.signum(i)) * step : i;
      // A second pair without an edge keeps Gaussian weights from being centred.
      EdgeLikelihood likelihood =
          setup.law().likelihood(edge ? new double[] {weight} : new double[0], 2);
      double log = real ? -weight * weight / 4 : likelihood.constant(2);
      for (CellFactor factor : likelihood.factors(2)) {
        log +=
            factor
                .family()
                .logPredictive(
                    factor.trials().of(30, 12, sum),
                    factor.total().of(30, 12, sum),
                    factor.trials().of(1, edge ? 1 : 0, weight),
                    factor.total().of(1, edge ? 1 : 0, weight));
      }
      mass += real && i == 0 && edge ? 0 : Math.exp(log) * (edge ? step : 1);
    }
    // Under degree correction, a hurdle's edge stands for a count of exactly 1.
    double lost =
        setup.corrected() && setup.law().hasPresence()
            ? 1 - Math.pow(30 / 31.0, 12) * (1 + 12 / 31.0)
            : 0;
    assertThat(mass + lost).isCloseTo(1, within(1e-5));
  }

  /** Evidence that is comparable between models is a probability over networks, or near one. */
  @Test
  void theEvidenceOfAllSmallGraphsIsNearlyAProbability() {
    for (boolean corrected : new boolean[] {false, true}) {
      double mass = 0;
      for (int bits = 0; bits < 1 << 10; bits++) {
        NodePairs.Builder edges = new NodePairs.Builder(10);
        for (int i = 0, pair = 0; i < 5; i++) {
          for (int j = 0; j < i; j++) {
            if ((bits >> pair++ & 1) == 1) {
              edges.add(i, j, 1);
            }
          }
        }
        Network network =
            Network.of(
                NetworkKind.UNDIRECTED,
                new SideSizes(5, 0),
                edges.build(),
                NodePairs.NONE,
                new Bernoulli(),
                corrected,
                run);
        mass += Math.exp(ModelEvidence.of(network, new int[5], 1, run).value());
      }
      // One block has the prior probability 1/2. Laplace's approximation is rough on ten pairs.
      assertThat(2 * mass).isBetween(corrected ? 0.05 : 0.5, 2.0);
    }
  }

  /** The two routes from one partition to another use different sums. */
  @ParameterizedTest
  @MethodSource("setups")
  void aMergeGainsWhatMovingEveryNodeGains(Setup setup) {
    Network network = Dense.random(setup, 6, true, 3).network();
    SideSizes shape = setup.shape(3);
    int[] labels =
        IntStream.range(0, network.size())
            .map(node -> 3 * network.nodes().sideOf(node) + node % 3)
            .toArray();
    BlockTotals totals = TotalsCounter.of(network, shape.sides(), labels, run);

    EvidenceCriterion criterion = new EvidenceCriterion(totals);
    double merged = criterion.mergeGain(totals, shape, 0, 1);

    NodeTotals profile = new NodeTotals(network, shape.total());
    MoveGain mover = new MoveGain(totals, profile, criterion);
    double moved = 0;
    for (int node = 1; node < network.nodes().sources(); node += 3) {
      profile.read(node, labels);
      mover.leave(1);
      moved += mover.gain(0) - mover.gain(1);
      mover.join(0);
      labels[node] = 0;
    }
    double oneBlockLess = Math.log((13 + 2) / 2.0) + Math.log(3.0 * 4 / (2 * 3));
    assertThat(merged).isCloseTo(moved + oneBlockLess, within(1e-6));
  }

  /** With the same presence in all cells, zeros say nothing, and only the tree is left. */
  @ParameterizedTest
  @MethodSource("kinds")
  void beliefPropagationIsExactOnATree(NetworkKind kind) {
    Setup setup = new Setup(kind, new ZeroInflatedGaussian(), false);
    SideSizes nodes = kind == NetworkKind.BIPARTITE ? new SideSizes(4, 4) : new SideSizes(8, 0);
    int[][] tree = {{0, 4}, {0, 5}, {1, 4}, {2, 5}, {2, 6}, {3, 6}, {0, 7}};
    UniformRandomProvider random = RandomStreams.of(4);
    NodePairs.Builder edges = new NodePairs.Builder(tree.length);
    double[][] weights = new double[8][8];
    for (int[] edge : tree) {
      weights[edge[0]][edge[1]] = random.nextDouble(-2, 2);
      edges.add(edge[0], edge[1], weights[edge[0]][edge[1]]);
    }
    List<Dense.Pair> pairs = new ArrayList<>();
    for (int i = 0; i < nodes.sources(); i++) {
      for (int j = kind == NetworkKind.DIRECTED ? 0 : Math.max(i, nodes.first(kind.sides() - 1));
          j < 8;
          j++) {
        if (i != j) {
          pairs.add(new Dense.Pair(i, j, weights[i][j]));
        }
      }
    }
    Network network =
        Network.of(kind, nodes, edges.build(), NodePairs.NONE, setup.law(), false, run);
    double back = kind == NetworkKind.UNDIRECTED ? -0.7 : 0.2;
    Connection[][] cells = {
      {new Connection(1, 0.9, 0.2), new Connection(-0.7, 0.9, 0.2)},
      {new Connection(back, 0.9, 0.2), new Connection(0.5, 0.9, 0.2)}
    };
    SideSizes shape = setup.shape(2);
    BlockModel model =
        new BlockModel(
            kind,
            setup.law(),
            shape,
            Arrays.copyOf(new double[] {0.3, 0.7, 0.6, 0.4}, shape.total()),
            cells);
    int[] labels = IntStream.range(0, 8).map(node -> 2 * nodes.sideOf(node) + node % 2).toArray();

    BeliefPropagation fit =
        new BeliefPropagation(
            TotalsCounter.of(network, shape.sides(), labels, run),
            labels,
            totals -> BlockParameters.of(List.of(model)),
            run);
    fit.iterate(1e-12, 50, run);

    Dense dense = new Dense(setup, network, pairs);
    double exact = dense.logLikelihood(model);
    assertThat(fit.totals().logLikelihood(BlockParameters.of(List.of(model))) + fit.entropy())
        .isCloseTo(exact, within(1e-8));
    double first = 0;
    for (int bits = 0; bits < 1 << 8; bits += 2) {
      int all = bits;
      Arrays.setAll(labels, node -> 2 * nodes.sideOf(node) + (all >> node & 1));
      first += Math.exp(dense.elbo(model, Dense.indicators(labels, shape.total())) - exact);
    }
    assertThat(fit.tau()[0]).isCloseTo(first, within(1e-8));
    BlockModel reported = BlockModel.of(kind, setup.law(), shape, fit.totals().estimates(), 0);
    assertThat(fit.trace()[fit.iterations()])
        .isCloseTo(dense.elbo(reported, fit.tau()), within(1e-7));
  }
}
