package org.gibbsblocks.core.ising.mcmc.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.mcmc.Drawn;
import org.gibbsblocks.core.ising.mcmc.Models;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.mcmc.kernel.GibbsKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovChain;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Graphs with a planted colouring, on which all chains agree in the wrong phase. */
class HiddenPhaseTest {
  /** Each site has about 65 neighbours, none of its own colour. */
  private static final Graph COLOURABLE = colourable(2000, 10, 0.036, 0);

  private static Graph colourable(int sites, int colours, double density, int leaves) {
    UniformRandomProvider random = RandomStreams.of(1);
    IntStream.Builder sources = IntStream.builder();
    IntStream.Builder targets = IntStream.builder();
    for (int site = 0; site < sites; site++) {
      for (int other = 0; other < site; other++) {
        if (site % colours != other % colours && random.nextDouble() < density) {
          sources.add(other);
          targets.add(site);
        }
      }
    }
    for (int leaf = 0; leaf < leaves; leaf++) {
      sources.add(random.nextInt(sites));
      targets.add(sites + leaf);
    }
    return Graph.of(sites + leaves, sources.build().toArray(), targets.build().toArray());
  }

  private static IsingModel colouring(Graph graph, double coupling) {
    return Models.uniform(Spins.potts(10), graph, coupling);
  }

  private static int[] settled(TargetModel target) {
    UniformRandomProvider random = RandomStreams.of(2);
    GibbsKernel gibbs = new GibbsKernel(target);
    MarkovChain chain = gibbs.start(target.random(random));
    gibbs.advance(chain, 100, random, Run.serial());
    return chain.states();
  }

  private static boolean mayHidePhase(IsingModel model) {
    TargetModel target = TargetModel.of(model);
    return HiddenPhaseCheck.isPossible(target, settled(target), 1, Run.serial());
  }

  @Test
  void autoRefusesWhereThePlantedColouringOutweighsWhatChainsSee() {
    assertThatThrownBy(() -> Drawn.of(colouring(COLOURABLE, -1.4), SamplingMethod.AUTO, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("could outweigh", "weaker couplings", "burn-in");
  }

  /** The disordered phase has Log Z 25 here, the colouring 0, and its surroundings add 70. */
  @Test
  void aNamedBurnInIsRunAndDoubted() {
    IsingModel model = colouring(colourable(1000, 10, 0.072, 0), -1.1);
    Drawn drawn =
        Drawn.of(model, Models.nothingHeld(model), Drawn.pinned(SamplingMethod.GIBBS, 4096, 1), 1);

    assertThat(drawn.chains().doubt().orElseThrow()).contains("could outweigh");
  }

  @Test
  void warmSitesDoNotCoverForAColdPart() {
    assertThat(mayHidePhase(colouring(colourable(1000, 10, 0.072, 1000), -1.4))).isTrue();
  }

  static Stream<IsingModel> ordinaryModels() {
    Graph sparse = colourable(500, 500, 0.012, 0);
    Graph kings = Lattice.of(new Shape(30, 30, 8, Boundary.FREE)).graph();
    int[] edges = IntStream.range(0, kings.edges()).toArray();
    Graph unplaced =
        Graph.of(
            kings.sites(),
            Arrays.stream(edges).map(kings::source).toArray(),
            Arrays.stream(edges).map(kings::target).toArray());
    return Stream.of(
        colouring(colourable(500, 10, 0.144, 0), -0.9),
        Models.uniform(Spins.potts(3), sparse, 3),
        Models.glass(sparse, 0.4, 1),
        Models.glass(Graph.complete(160), 0.07, 1),
        Models.glass(unplaced, 2, 1),
        Models.uniform(Spins.ZERO_ONE, sparse, -5, 0),
        Models.random(Spins.PLUS_MINUS, sparse, 0.3, -0.6, 2, 1));
  }

  @ParameterizedTest
  @MethodSource("ordinaryModels")
  void warmUnfrustratedAndPlanarModelsPass(IsingModel model) {
    assertThat(mayHidePhase(model)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void heatingFindsLogZ(int states) {
    Graph strip = Models.lattice(4, 100, Boundary.FREE);
    TargetModel target = TargetModel.of(Models.random(Spins.potts(states), strip, 1, -2, 2, 1));
    IsingModel model = target.model();
    double exact = Inference.of(strip, model.spins()).logZ(model).get(Run.serial());

    assertThat(
            HiddenPhaseCheck.logZOfPhase(
                target, settled(target), RandomStreams.of(3), Run.serial()))
        .isCloseTo(exact, within(0.01 * strip.sites()));
  }

  @Test
  void theCeilingsAreAboveEveryConfigurationAndTheLinearOneIsReachedOnAPath() {
    for (int seed = 0; seed < 20; seed++) {
      for (Graph graph : List.of(Graph.complete(6), Models.lattice(1, 6, Boundary.FREE))) {
        TargetModel target =
            TargetModel.of(Models.random(Spins.potts(2 + seed % 3), graph, seed % 4, -2, 1, seed));
        double best = bestExponent(target, new int[6], 0);

        assertThat(ExponentBounds.linear(target, Run.serial()))
            .isBetween(best - 1e-9, graph.edges() == 5 ? best + 1e-3 : Double.MAX_VALUE);
        assertThat(ExponentBounds.semidefinite(target, RandomStreams.of(seed), Run.serial()))
            .isGreaterThan(best - 1e-3);
      }
    }
  }

  /** Its three vectors stand at 120 degrees. */
  @Test
  void theSemidefiniteCeilingOfAFrustratedTriangle() {
    TargetModel triangle = TargetModel.of(Models.uniform(Spins.PLUS_MINUS, Graph.complete(3), -1));

    assertThat(ExponentBounds.semidefinite(triangle, RandomStreams.of(1), Run.serial()))
        .isCloseTo(1.5, within(1e-9));
  }

  private static double bestExponent(TargetModel target, int[] states, int site) {
    if (site == states.length) {
      return target.model().logWeight(states);
    }
    double best = Double.NEGATIVE_INFINITY;
    for (states[site] = 0; states[site] < target.states(); states[site]++) {
      best = Math.max(best, bestExponent(target, states, site + 1));
    }
    return best;
  }
}
