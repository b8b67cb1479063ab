package org.gibbsblocks.core.sbm.predict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.Gaussian;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.law.Poisson;
import org.gibbsblocks.core.sbm.law.ThresholdedPoisson;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.core.sbm.model.PairPrediction;
import org.gibbsblocks.core.sbm.sample.NetworkSampler;
import org.gibbsblocks.core.sbm.sample.SampledNodes;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The searches against a ranking of all pairs, and the predictions against their definitions. */
class TopPairsTest {
  private static final Run RUN = Run.serial();
  private static final int TOP = 7;

  /** A random model with memberships from sure to vague, and a network drawn from it. */
  private record Case(BlockModel model, Memberships nodes, KnownEdges network) {
    static Case of(NetworkKind kind, EdgeLaw law, boolean corrected, int size, int seed) {
      UniformRandomProvider random = RandomStreams.of(seed);
      boolean twoSides = kind == NetworkKind.BIPARTITE;
      SideSizes blocks = new SideSizes(4, twoSides ? 3 : 0);
      SideSizes sizes =
          twoSides ? new SideSizes(size / 3, size - size / 3) : new SideSizes(size, 0);
      Connection[][] cells = new Connection[4][twoSides ? 3 : 4];
      for (int q = 0; q < 4; q++) {
        for (int l = 0; l < cells[q].length; l++) {
          double rate = (q == l ? 0.3 : 0.04) * random.nextDouble();
          cells[q][l] =
              kind == NetworkKind.UNDIRECTED && l < q
                  ? cells[l][q]
                  : law.hasPresence()
                      ? new Connection(2 + random.nextDouble(), 1, rate)
                      : new Connection(law.hasZeros() ? rate : rate - 0.1, 1, Double.NaN);
        }
      }
      int[] starts = new int[size + 1];
      IntStream.Builder labels = IntStream.builder();
      DoubleStream.Builder shares = DoubleStream.builder();
      double[][] propensities = new double[2][size];
      for (int node = 0; node < size; node++) {
        int side = sizes.sideOf(node);
        double sharpness = Math.pow(4, seed % 4);
        double[] odds = random.doubles(blocks.on(side)).map(u -> Math.exp(sharpness * u)).toArray();
        for (int block = 0; block < odds.length; block++) {
          labels.add(blocks.first(side) + block);
          shares.add(odds[block] / Arrays.stream(odds).sum());
        }
        starts[node + 1] = starts[node] + odds.length;
        propensities[0][node] = corrected && side == 0 ? random.nextInt(8) / 3.0 : 1;
        propensities[1][node] =
            kind == NetworkKind.UNDIRECTED
                ? propensities[0][node]
                : corrected && side == kind.sides() - 1 ? random.nextInt(8) / 3.0 : 1;
      }
      BlockModel model = new BlockModel(kind, law, blocks, new double[blocks.total()], cells);
      Memberships nodes =
          new Memberships(
              sizes,
              starts,
              labels.build().toArray(),
              shares.build().toArray(),
              propensities[0],
              propensities[1]);
      NodePairs.Builder edges = new NodePairs.Builder(size * size);
      new NetworkSampler(model, SampledNodes.of(nodes, sizes, random))
          .draw(
              random,
              (source, target, weight) -> {
                if (law.hasZeros() || random.nextBoolean()) {
                  edges.add(source, target, weight);
                }
              },
              RUN);
      return new Case(model, nodes, new KnownEdges(kind, size, edges.build(), NodePairs.NONE, RUN));
    }

    static List<Case> all(NetworkKind kind, int seed) {
      return List.of(
          of(kind, new Bernoulli(), false, 90, seed),
          of(kind, new ThresholdedPoisson(), true, 90, seed),
          of(kind, new Poisson(), seed % 2 == 0, 90, seed),
          of(kind, new NegativeBinomial(seed % 2 == 1, 1), seed % 2 == 1, 50, seed),
          of(kind, new Gaussian(), false, 50, seed));
    }

    /** Each node's pairs, or all pairs once. */
    List<int[]> pairs(int owner) {
      List<int[]> pairs = new ArrayList<>();
      SideSizes sizes = nodes.nodes();
      for (int source = 0; source < sizes.sources(); source++) {
        for (int target = sizes.first(model.kind().sides() - 1); target < sizes.total(); target++) {
          boolean once = model.kind() != NetworkKind.UNDIRECTED || source < target;
          if (source != target
              && (owner < 0 ? once : owner == (owner < sizes.sources() ? source : target))) {
            pairs.add(new int[] {source, target});
          }
        }
      }
      return pairs;
    }
  }

  @ParameterizedTest
  @EnumSource(NetworkKind.class)
  void theListsAreThoseOfAllPairs(NetworkKind kind) {
    for (int seed = 0; seed < 4; seed++) {
      for (Case one : Case.all(kind, seed)) {
        BlockLinks blocks = new BlockLinks(one.model(), one.nodes());
        for (LinkModel links :
            one.model().law().hasZeros()
                ? List.<LinkModel>of(blocks, new ClosureLinks(blocks, one.network(), RUN))
                : List.<LinkModel>of(blocks)) {
          for (boolean perNode : new boolean[] {false, true}) {
            TopPairs search = new TopPairs(links, one.network(), TOP, perNode);
            compare(one, links, search.missing(RUN), perNode, false);
            compare(one, links, search.unexpected(RUN), perNode, true);
          }
        }
      }
    }
  }

  private static void compare(
      Case one, LinkModel links, List<TopPairs.Ranked> found, boolean perNode, boolean edges) {
    ToDoubleFunction<int[]> loss =
        pair -> {
          PairPrediction expected = links.predict(pair[0], pair[1]);
          if (one.model().law().hasZeros()) {
            return edges ? expected.edgeProbability() : -expected.edgeProbability();
          }
          return edges
              ? -Math.abs(one.network().weight(pair[0], pair[1]) - expected.expectedWeight())
              : -expected.expectedWeight();
        };
    assertThat(found.stream().map(pair -> pair.node() * 1000 + pair.partner()).distinct().count())
        .isEqualTo(found.size());
    for (int owner :
        perNode ? IntStream.range(0, one.nodes().nodes().total()).toArray() : new int[] {-1}) {
      double[] best =
          one.pairs(owner).stream()
              .filter(pair -> one.network().has(pair[0], pair[1]) == edges)
              .mapToDouble(loss)
              .sorted()
              .limit(TOP)
              .toArray();
      double[] listed =
          found.stream()
              .filter(pair -> owner < 0 || pair.node() == owner)
              .map(
                  pair ->
                      links.isSourceSide(pair.partner())
                          ? new int[] {pair.partner(), pair.node()}
                          : new int[] {pair.node(), pair.partner()})
              .filter(pair -> pair[0] != pair[1] && one.network().has(pair[0], pair[1]) == edges)
              .mapToDouble(loss)
              .toArray();
      assertThat(listed).containsExactly(best, within(1e-8));
    }
  }

  @ParameterizedTest
  @EnumSource(NetworkKind.class)
  void theTablesGiveThePlainPredictions(NetworkKind kind) {
    for (Case one :
        Stream.concat(Case.all(kind, 0).stream(), Case.all(kind, 1).stream()).toList()) {
      BlockLinks links = new BlockLinks(one.model(), one.nodes());
      double worst = 0;
      for (int[] pair : one.pairs(-1)) {
        PairPrediction plain = PairPrediction.of(one.model(), one.nodes(), pair[0], pair[1]);
        PairPrediction quick = links.predict(pair[0], pair[1]);
        worst =
            Math.max(
                worst,
                Math.abs(quick.edgeProbability() - plain.edgeProbability())
                    / (plain.edgeProbability() + 1e-300));
        worst =
            Math.max(
                worst,
                Math.abs(quick.expectedWeight() - plain.expectedWeight())
                    / (Math.abs(plain.expectedWeight()) + 1e-3));
      }
      assertThat(worst).isLessThan(1e-13);
    }
  }

  /** The larger network is beyond what the regression reads in full. */
  @ParameterizedTest
  @CsvSource({"UNDIRECTED, 150", "DIRECTED, 150", "BIPARTITE, 900"})
  void combinedProbabilitiesAreCalibrated(NetworkKind kind, int size) {
    Case one = Case.of(kind, new ThresholdedPoisson(), true, size, 3);
    LinkModel links =
        new ClosureLinks(new BlockLinks(one.model(), one.nodes()), one.network(), RUN);
    double[] expected = new double[3];
    double[] observed = new double[3];
    for (int[] pair : one.pairs(-1)) {
      double probability = links.predict(pair[0], pair[1]).edgeProbability();
      int bin = probability < 0.05 ? 0 : probability < 0.2 ? 1 : 2;
      expected[bin] += probability;
      observed[bin] += one.network().has(pair[0], pair[1]) ? 1 : 0;
    }
    for (int bin = 0; bin < 3; bin++) {
      assertThat(expected[bin]).isCloseTo(observed[bin], within(3 * Math.sqrt(observed[bin])));
    }
  }
}
