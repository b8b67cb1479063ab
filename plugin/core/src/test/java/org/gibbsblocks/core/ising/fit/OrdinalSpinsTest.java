package org.gibbsblocks.core.ising.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.mcmc.IsingSampler;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.mcmc.SamplingOptions;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sums and draws of ordered levels against enumeration. */
class OrdinalSpinsTest {
  @ParameterizedTest
  @ValueSource(doubles = {0.2, 3, 80})
  void logZIsTheSumOverAllAnswersAtAnyStrength(double strength) {
    Graph strip = Lattice.of(new Shape(2, 3, 4, Boundary.FREE)).graph();
    for (Graph graph : new Graph[] {Graph.complete(5), strip}) {
      IsingModel model = model(graph, 5, strength);
      double[] exponents = exponents(model);
      double most = Arrays.stream(exponents).max().orElseThrow();
      double logZ = most + Math.log(Arrays.stream(exponents).map(e -> Math.exp(e - most)).sum());
      Inference inference = Inference.of(graph, model.spins());

      assertThat(inference.logZ(model).get(Run.serial())).isCloseTo(logZ, within(1e-9));
      assertThat(inference.marginals(model).get(Run.serial()).logZ()).isCloseTo(logZ, within(1e-9));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"EXACT", "GIBBS", "PARALLEL_TEMPERING"})
  void drawsFollowTheLawAndAvoidALevelThatNobodyChose(SamplingMethod method) {
    IsingModel model = model(Graph.complete(3), 3, 0.6);
    double[] weights = Arrays.stream(exponents(model)).map(Math::exp).toArray();
    int draws = 4000;
    double[] counts = new double[weights.length];
    IsingSampler.of(model, SamplingOptions.of(method, 1), Run.serial())
        .draw(1, draws, x -> counts[x[0] + 3 * x[1] + 9 * x[2]]++, Run.serial());

    for (int k = 0; k < counts.length; k++) {
      double expected = draws * weights[k] / Arrays.stream(weights).sum();
      assertThat(counts[k]).isCloseTo(expected, within(4 * Math.sqrt(expected)));
    }
  }

  @Test
  void clustersAreRefused() {
    SamplingOptions clusters = SamplingOptions.of(SamplingMethod.SWENDSEN_WANG, 1);

    assertThatThrownBy(
            () -> IsingSampler.of(model(Graph.complete(3), 3, 1), clusters, Run.serial()))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("method auto");
  }

  private static IsingModel model(Graph graph, int levels, double strength) {
    Random random = new Random(levels);
    double[] fields = random.doubles((long) graph.sites() * levels, -strength, strength).toArray();
    fields[1] = Spins.NEVER;
    return new IsingModel(
        Spins.ordinal(levels),
        graph,
        fields,
        random.doubles(graph.edges(), -strength, strength).toArray());
  }

  private static double[] exponents(IsingModel model) {
    int levels = model.spins().states();
    Graph graph = model.graph();
    return IntStream.range(0, (int) Math.pow(levels, graph.sites()))
        .mapToObj(
            code ->
                IntStream.range(0, graph.sites())
                    .map(site -> code / (int) Math.pow(levels, site) % levels)
                    .toArray())
        .mapToDouble(
            x ->
                IntStream.range(0, x.length)
                        .mapToDouble(site -> model.fields()[site * levels + x[site]])
                        .sum()
                    + IntStream.range(0, graph.edges())
                        .mapToDouble(
                            e -> model.couplings()[e] * x[graph.source(e)] * x[graph.target(e)])
                        .sum())
        .toArray();
  }
}
