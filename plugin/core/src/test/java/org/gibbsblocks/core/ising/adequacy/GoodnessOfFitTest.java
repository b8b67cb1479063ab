package org.gibbsblocks.core.ising.adequacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.adequacy.Check;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

/** The level and the power, on data from a Gibbs sampler that shares no code with the product. */
class GoodnessOfFitTest {
  private static final int TRIALS = 400;
  private static final Lattice MAP = Lattice.of(new Shape(5, 12, 4, Boundary.FIXED));
  private static final Run RUN = Run.serial();

  @Test
  void mapsWithGapsAndAFixedBoundaryAreFlaggedOneTimeInTwenty() {
    assertLevel(IntStream.range(0, TRIALS).mapToDouble(seed -> ofMap(seed, 0.3, 0.3)).toArray());
  }

  @Test
  void pottsItemsWithGapsAreFlaggedOneTimeInTwenty() {
    assertLevel(IntStream.range(0, TRIALS).mapToDouble(seed -> ofItems(seed, 0.4, 0.4)).toArray());
  }

  @Test
  void aWrongCouplingIsFlagged() {
    assertThat(IntStream.range(0, 20).filter(seed -> ofMap(seed, 0.4, -0.3) <= 0.05).count())
        .isGreaterThan(17);
    assertThat(IntStream.range(0, 20).filter(seed -> ofItems(seed, 1, 0) <= 0.05).count())
        .isGreaterThan(17);
  }

  @Test
  void theEnvelopeAndThePValuesAreRanks() {
    double[][] values = new double[200][];
    Arrays.setAll(values, row -> new double[] {row == 0 ? 198.5 : row, row == 7 ? 1 : 0, 0});
    Check check = Check.of(Check.Kind.PAIR, "");
    GoodnessOfFit fit = GoodnessOfFit.compare(List.of(check, check, check), values, RUN);
    GoodnessOfFit.Comparison first = fit.comparisons().get(0);
    assertThat(fit.comparisons()).hasSize(2);
    assertThat(List.of(first.lower(), first.expected(), first.upper()))
        .containsExactly(5.0, 100.0, 195.0);
    // As far from the mean are the data, 1, 2 and 199; and row 7 by the second statistic.
    assertThat(List.of(first.p(), first.adjustedP(), fit.p()))
        .containsExactly(4 / 200.0, 5 / 200.0, 5 / 200.0);
  }

  /** Three standard errors either way, at the stated level and at one half. */
  private static void assertLevel(double[] p) {
    assertThat(Arrays.stream(p).filter(one -> one <= 0.05).count()).isBetween(7L, 33L);
    assertThat(Arrays.stream(p).filter(one -> one <= 0.5).count()).isBetween(170L, 230L);
  }

  private static double ofMap(int seed, double truth, double claimed) {
    ModelSimulation data =
        simulation(Spins.PLUS_MINUS, MAP.graph(), MAP.outerRing(), 1, seed, truth, claimed);
    List<List<Lag>> lags = List.of(Lag.of(MAP, Run.serial()));
    return IsingAdequacy.test(
            data, new SpatialStatistics(data, lags, List.of("-", "+")), OptionalLong.of(39), RUN)
        .p();
  }

  private static double ofItems(int seed, double truth, double claimed) {
    ModelSimulation data =
        simulation(Spins.potts(3), Graph.complete(4), new BitSet(), 40, seed, truth, claimed);
    List<String> names = List.of("a", "b", "c", "d");
    CheckedStatistics statistics =
        new ItemStatistics(
            data, List.of(new int[] {0, 1, 2, 3}), names, names.subList(0, 3), Run.serial());
    return IsingAdequacy.test(data, statistics, OptionalLong.of(39), RUN).p();
  }

  private static ModelSimulation simulation(
      Spins spins, Graph graph, BitSet fixed, int count, int seed, double truth, double claimed) {
    UniformRandomProvider random = RandomStreams.of(seed, 77);
    List<byte[]> samples = new ArrayList<>();
    while (samples.size() < count) {
      byte[] states = gibbs(spins, graph, fixed, truth, random);
      for (int site = 0; site < states.length; site++) {
        states[site] = !fixed.get(site) && random.nextInt(8) == 0 ? IsingModel.FREE : states[site];
      }
      samples.add(states);
    }
    Family family =
        new Family(spins, graph, List.of(Term.coupling(WeightedSet.range(0, graph.edges()))));
    Cohort cohort = new Cohort(family, samples, fixed, site -> "");
    return new ModelSimulation(List.of(cohort), new double[] {claimed}, seed, Run.serial());
  }

  private static byte[] gibbs(
      Spins spins, Graph graph, BitSet fixed, double coupling, UniformRandomProvider random) {
    byte[] states = new byte[graph.sites()];
    for (int site = 0; site < states.length; site++) {
      states[site] = (byte) random.nextInt(spins.states());
    }
    for (int step = 0; step < 20 * states.length; step++) {
      int site = step % states.length;
      double total = 0;
      for (int state = 0; !fixed.get(site) && state < spins.states(); state++) {
        double exponent = 0;
        for (int k = 0; k < graph.degree(site); k++) {
          exponent += coupling * spins.pair(state, states[graph.neighbour(site, k)]);
        }
        total += Math.exp(exponent);
        if (random.nextDouble() * total <= Math.exp(exponent)) {
          states[site] = (byte) state;
        }
      }
    }
    return states;
  }
}
