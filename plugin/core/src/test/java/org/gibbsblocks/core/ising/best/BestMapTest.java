package org.gibbsblocks.core.ising.best;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.gibbsblocks.core.ising.exact.bucket.EliminationTree;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.FrontOrders;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

/** Each method against enumeration, and on larger maps against each other. */
class BestMapTest {
  private static final Run RUN = Run.serial();

  private final Random random = new Random(5);

  @Test
  void smallModelsHaveTheMaximumOfEnumeration() {
    List<Spins> kinds = List.of(Spins.PLUS_MINUS, Spins.ZERO_ONE, Spins.potts(2), Spins.potts(3));
    for (int trial = 0; trial < 300; trial++) {
      Spins spins = kinds.get(trial % kinds.size());
      Graph graph =
          trial % 5 == 0
              ? Graph.complete(7)
              : lattice(3, 6 - spins.states(), random.nextBoolean() ? 4 : 8);
      int lowest = random.nextInt(3) - 2;
      // Whole numbers make ties, and couplings of 0.
      DoubleSupplier field = trial % 3 == 0 ? () -> random.nextInt(3) - 1 : random::nextGaussian;
      IsingModel model = model(spins, graph, field, () -> lowest + random.nextInt(3));
      int[] held = new int[graph.sites()];
      Arrays.setAll(held, site -> random.nextInt(6) == 0 ? random.nextInt(2) : IsingModel.FREE);
      BestMap best = BestMapSearch.quick().find(model, held, RUN);
      assertThat(best.proved()).isTrue();
      assertThat(best.exponent())
          .isEqualTo(model.logWeight(best.states()))
          .isCloseTo(enumerated(model, held.clone(), 0), within(1e-9));
      for (int site = 0; site < held.length; site++) {
        assertThat(held[site]).isIn(IsingModel.FREE, best.states()[site]);
      }
    }
  }

  @Test
  void theCutAgreesWithMaxProductOnLongMaps() {
    for (int trial = 0; trial < 60; trial++) {
      double scale = trial % 2 == 0 ? 0.3 : 2;
      int sign = trial % 3 == 0 ? -1 : 1;
      IsingModel model =
          model(
              Spins.PLUS_MINUS,
              lattice(40, 7, 4),
              () -> Math.rint(10 * scale * random.nextGaussian()) / 10,
              () -> sign * (0.1 + random.nextInt(9) / 10.0));
      assertThat(model.logWeight(MinimumCut.ofUnfrustrated(model, RUN).orElseThrow()))
          .isCloseTo(maximum(model), within(1e-9));
    }
  }

  @Test
  void doingStepsAgainGivesTheSameStates() {
    IsingModel model =
        model(Spins.potts(3), lattice(9, 7, 4), random::nextGaussian, random::nextGaussian);
    EliminationTree tree =
        EliminationTree.of(
                new EliminationOrder(model.graph(), FrontOrders.byIndex(model.graph())), 3)
            .orElseThrow();
    int[] states = new MaxProduct(model, tree, 1e9).solve(RUN);
    assertThat(new MaxProduct(model, tree, 5000).solve(RUN)).containsExactly(states);
    assertThat(model.logWeight(states)).isCloseTo(maximum(model), within(1e-9));
  }

  @Test
  void theLocalSearchComesWithinOnePercent() {
    for (IsingModel model :
        List.of(
            model(Spins.PLUS_MINUS, lattice(30, 10, 4), () -> 0, random::nextGaussian),
            model(Spins.potts(3), lattice(30, 7, 4), random::nextGaussian, () -> 1))) {
      double most = maximum(model);
      assertThat(model.logWeight(new AnnealingSearch(model, RUN).best()))
          .isBetween(0.99 * most, most + 1e-9);
    }
  }

  @Test
  void aWideMapIsProvedOnlyWithoutFrustration() {
    Graph wide = lattice(40, 40, 4);
    int[] free = new int[wide.sites()];
    Arrays.fill(free, IsingModel.FREE);
    IsingModel glass = model(Spins.PLUS_MINUS, wide, () -> 0, random::nextGaussian);
    assertThat(BestMapSearch.quick().find(glass, free, RUN).proved()).isFalse();
    BestMap plain =
        BestMapSearch.quick().find(model(Spins.potts(4), wide, () -> 0, () -> 1), free, RUN);
    assertThat(plain.proved()).isTrue();
    assertThat(plain.exponent()).isEqualTo(wide.edges());
  }

  private static double maximum(IsingModel model) {
    return model.logWeight(MaxProduct.within(model, 1e9).orElseThrow().solve(RUN));
  }

  private static double enumerated(IsingModel model, int[] states, int site) {
    if (site == states.length) {
      return model.logWeight(states);
    }
    if (states[site] != IsingModel.FREE) {
      return enumerated(model, states, site + 1);
    }
    double most = Double.NEGATIVE_INFINITY;
    for (states[site] = 0; states[site] < model.spins().states(); states[site]++) {
      most = Math.max(most, enumerated(model, states, site + 1));
    }
    states[site] = IsingModel.FREE;
    return most;
  }

  private static Graph lattice(int rows, int columns, int neighbours) {
    return Lattice.of(new Shape(rows, columns, neighbours, Boundary.FREE)).graph();
  }

  private static IsingModel model(
      Spins spins, Graph graph, DoubleSupplier field, DoubleSupplier coupling) {
    return new IsingModel(
        spins,
        graph,
        DoubleStream.generate(field).limit((long) graph.sites() * spins.fieldsPerSite()).toArray(),
        DoubleStream.generate(coupling).limit(graph.edges()).toArray());
  }
}
