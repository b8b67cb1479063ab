package org.gibbsblocks.core.ising.compressed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.compressed.FrontProposals.Proposal;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Cases;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

class CompressedInferenceTest {
  private static final Run RUN = Run.serial();

  @Test
  void agreesWithEliminationOnEveryKindOfSmallLayout() {
    int reached = 0;
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed * 7919L);
      Spins spins = Cases.spins(random);
      Graph graph = Cases.graph(random, spins.states() == 2 ? 14 : 8);
      if (CompressedInference.of(graph, spins).isEmpty()) {
        continue;
      }

      Family family = Cases.family(random, graph, spins);
      double[] at = Cases.values(random, family.parameters(), 0.7);
      CompressedInference inference = CompressedInference.of(graph, spins).orElseThrow();
      Marginals exact = Inference.of(graph, spins).marginals(family.model(at)).get(RUN);
      Answer<Marginals> answer = inference.marginals(family.model(at), 1e-9, RUN);
      Marginals found = answer.value();
      double error = answer.accuracy().error();
      reached += error <= 1e-9 ? 1 : 0;
      assertThat(found.logZ()).as("seed %d", seed).isCloseTo(exact.logZ(), within(1e-12 + error));
      assertThat(found.probabilities())
          .containsExactly(exact.probabilities(), within(1e-6 + error));
      assertThat(found.edgeMeans()).containsExactly(exact.edgeMeans(), within(1e-6 + error));
    }
    assertThat(reached).isGreaterThan(110);
  }

  @Test
  void givesMomentsOfWarmAndOrderedMaps() {
    Lattice lattice = Cases.lattice(12, 20, Boundary.FREE);
    Family family = Cases.shared(lattice.graph(), Spins.PLUS_MINUS);
    for (double[] at : new double[][] {{-0.1, 0.25}, {0.002, 0.6}, {0.3, -0.5}}) {
      Moments exact = Inference.of(lattice.graph(), family.spins()).moments(family, at).get(RUN);
      Moments found = compressed(family.model(at)).moments(family, at, 1e-3, RUN).value();
      assertThat(found.mean()).containsExactly(exact.mean(), within(1e-3));
      for (int k = 0; k < 2; k++) {
        for (int j = 0; j < 2; j++) {
          double scale = Math.sqrt(exact.covariance()[k][k] * exact.covariance()[j][j]);
          assertThat(found.covariance()[k][j])
              .isCloseTo(exact.covariance()[k][j], within(1e-3 * scale));
        }
      }
    }
  }

  @Test
  void agreesWithFreeFermionsOnAWideCriticalSquare() {
    IsingModel model = banded(40, 0.44, (row, column) -> 0);
    Answer<Double> found = compressed(model).logZ(model, 1e-3, RUN);
    double exact = Inference.of(model.graph(), model.spins()).logZ(model).get(RUN);
    assertThat(found.accuracy().error()).isBetween(Math.abs(found.value() - exact), 1e-3);
  }

  /**
   * The frame favours +1 by 90 before the centre is met from any side, and the centre wins by 24.
   */
  @Test
  void keepsAnOrderThatIsBehindFromEverySide() {
    IntBinaryOperator fields =
        (row, column) -> Math.min(row, column) >= 10 && Math.max(row, column) < 30 ? -48 : 15;
    IsingModel model = banded(40, 3, fields);
    int[] minus = new int[1600];
    Answer<Double> found = compressed(model).logZ(model, 1e-3, RUN);
    assertThat(found.accuracy().error()).isLessThan(1e-3);
    assertThat(found.value()).isCloseTo(model.logWeight(minus), within(1e-3));
  }

  @Test
  void findsAWallBetweenTwoHalves() {
    IsingModel model = banded(40, 3, (row, column) -> row < 20 ? 50 : -50);
    int[] halves = IntStream.range(0, 1600).map(site -> site < 800 ? 1 : 0).toArray();
    Answer<Double> found = compressed(model).logZ(model, 1e-3, RUN);
    assertThat(found.accuracy().error()).isLessThan(1e-3);
    assertThat(found.value() - model.logWeight(halves)).isBetween(0.0, 0.1);
  }

  @Test
  void findsTheRowsOfALatticeThatComesAsShuffledEdges() {
    IsingModel model = banded(30, 0.25, (row, column) -> row - column);
    List<Integer> names = new ArrayList<>(IntStream.range(0, 900).boxed().toList());
    Collections.shuffle(names, new Random(1));
    Graph lattice = model.graph();
    Graph graph =
        Graph.of(
            900,
            IntStream.range(0, lattice.edges()).map(e -> names.get(lattice.source(e))).toArray(),
            IntStream.range(0, lattice.edges()).map(e -> names.get(lattice.target(e))).toArray());
    double[] fields = new double[900];
    IntStream.range(0, 900).forEach(site -> fields[names.get(site)] = model.fields()[site]);
    IsingModel shuffled = new IsingModel(model.spins(), graph, fields, model.couplings());
    assertThat(compressed(shuffled).logZ(shuffled, 1e-5, RUN).value())
        .isCloseTo(compressed(model).logZ(model, 1e-5, RUN).value(), within(2e-5));
  }

  @Test
  void makesNoOfferForATangledGraphOrHugeCouplings() {
    assertThat(CompressedInference.of(Graph.complete(30), Spins.PLUS_MINUS)).isEmpty();
    IsingModel model = banded(3, 100, (row, column) -> 0);
    assertThat(compressed(model).isInRange(model)).isFalse();
  }

  @Test
  void proposesWithTheProbabilitiesThatItStates() {
    Graph graph =
        Lattice.of(new Shape(3, 3, 8, Boundary.CYLINDER), new int[] {0, 1, 2, 3, 5, 7, 8}).graph();
    Random random = new Random(3);
    IsingModel model =
        new IsingModel(
            Spins.PLUS_MINUS,
            graph,
            Cases.values(random, 7, 0.3),
            Cases.values(random, graph.edges(), 0.3));
    int draws = 20_000;
    List<Proposal> proposals =
        compressed(model).proposals(model, 1e-6, RUN).value().draw(Cases.generators(1, draws), RUN);
    Map<String, List<Proposal>> alike = new HashMap<>();
    proposals.forEach(
        p -> alike.computeIfAbsent(Arrays.toString(p.states()), key -> new ArrayList<>()).add(p));
    double logZ = Inference.of(graph, model.spins()).logZ(model).get(RUN);
    double chiSquare = 0;
    for (List<Proposal> same : alike.values()) {
      Proposal one = same.get(0);
      assertThat(one.logProbability())
          .isCloseTo(model.logWeight(one.states()) - logZ, within(1e-4));
      double expected = draws * Math.exp(one.logProbability());
      chiSquare += Math.pow(same.size() - expected, 2) / expected;
    }
    assertThat(alike).hasSize(128);
    assertThat(chiSquare).isLessThan(190);
  }

  @Test
  void reportsRisingProgressAndStopsWhenCancelled() {
    IsingModel model = banded(30, 0.5, (row, column) -> 1);
    List<Double> seen = new ArrayList<>();
    Monitor monitor =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return seen.size() >= 70;
          }

          @Override
          public void progress(double fraction, String message) {
            seen.add(fraction);
          }
        };
    assertThatThrownBy(() -> Run.with(1, monitor, run -> compressed(model).logZ(model, 1e-3, run)))
        .isInstanceOf(CancellationException.class);
    assertThat(seen).hasSize(70).isSorted();
  }

  /** A square whose fields are given in hundredths. */
  static IsingModel banded(int side, double coupling, IntBinaryOperator fields) {
    Graph graph = Cases.lattice(side, side, Boundary.FREE).graph();
    double[] couplings = new double[graph.edges()];
    Arrays.fill(couplings, coupling);
    double[] bySite =
        IntStream.range(0, side * side)
            .mapToDouble(site -> fields.applyAsInt(site / side, site % side) / 100.0)
            .toArray();
    return new IsingModel(Spins.PLUS_MINUS, graph, bySite, couplings);
  }

  private static CompressedInference compressed(IsingModel model) {
    return CompressedInference.of(model.graph(), model.spins()).orElseThrow();
  }
}
