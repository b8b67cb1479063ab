package org.gibbsblocks.core.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.Poisson;
import org.gibbsblocks.core.sbm.sample.NetworkSampler;
import org.gibbsblocks.core.sbm.sample.SampledNodes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Margins are five standard errors: over all pairs, a false alarm in one run of a thousand. */
class NetworkSamplerTest {
  private static final int DRAWS = 20_000;

  static List<Setup> setups() {
    return Setup.all();
  }

  @ParameterizedTest
  @MethodSource("setups")
  void everyPairHasItsProbabilityAndMean(Setup setup) {
    double[][] strengths = {{0.9, 0.05}, {0.3, 0.5}};
    Planted planted = Planted.of(setup, new int[] {3, 4}, (q, l) -> strengths[q][l], 1);
    SampledNodes nodes = planted.population();
    int size = nodes.labels().length;
    double[][] edges = new double[size][size];
    double[][] sums = new double[size][size];
    NetworkSampler sampler = new NetworkSampler(planted.model(), nodes);
    UniformRandomProvider random = RandomStreams.of(2);
    Run run = Run.serial();
    for (int draw = 0; draw < DRAWS; draw++) {
      sampler.draw(
          random,
          (source, target, weight) -> {
            boolean turn = setup.kind() == NetworkKind.UNDIRECTED && source > target;
            edges[turn ? target : source][turn ? source : target] += 1.0 / DRAWS;
            sums[turn ? target : source][turn ? source : target] += weight / DRAWS;
          },
          run);
    }
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        boolean paired =
            switch (setup.kind()) {
              case UNDIRECTED -> i < j;
              case DIRECTED -> i != j;
              case BIPARTITE -> i < 7 && j >= 7;
            };
        if (paired) {
          Connection connection = planted.model().between(nodes.labels()[i], nodes.labels()[j]);
          assertLaw(setup, connection, nodes.out()[i] * nodes.in()[j], edges[i][j], sums[i][j]);
        } else {
          assertThat(edges[i][j]).isZero();
        }
      }
    }
  }

  private static void assertLaw(
      Setup setup, Connection cell, double exposure, double share, double mean) {
    double presence = Double.isNaN(cell.presence()) ? 1 : cell.presence();
    double expected = presence * cell.connectivity() * exposure;
    double probability =
        setup.law() instanceof Poisson
            ? 1 - Math.exp(-expected)
            : setup.law() instanceof Bernoulli ? expected : presence;
    double variance =
        setup.law().hasVariance()
            ? presence * (cell.variance() + (1 - presence) * Math.pow(cell.connectivity(), 2))
            : expected;
    assertThat(share)
        .isCloseTo(
            probability, within(1e-9 + 5 * Math.sqrt(probability * (1 - probability) / DRAWS)));
    assertThat(mean).isCloseTo(expected, within(5 * Math.sqrt(variance / DRAWS)));
  }

  @Test
  void certainAndImpossibleEdges() {
    Planted cliques =
        Planted.of(Setup.PLAIN, new int[] {5, 1, 4}, (q, l) -> q.equals(l) ? 1 : 0, 1);
    assertThat(cliques.edges().size()).isEqualTo(10 + 6);
  }

  @Test
  void hugeRates() {
    double weight = new Poisson().drawWeight(Connection.of(1e12), 1, RandomStreams.of(1));
    assertThat(weight).isCloseTo(1e12, within(5e6)).isEqualTo(Math.rint(weight));
  }
}
