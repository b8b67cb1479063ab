package org.gibbsblocks.core.ising.stability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.core.ising.fit.Refitter;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

/** Four items, whose respondents are drawn by enumeration. */
class NetworkStabilityTest {
  private static final int ITEMS = 4;
  private static final double[] TRUTH = {0.2, -0.3, 0, 0.1, 0.5, 0.25, 0, -0.3, 0, 0};
  private static final Graph GRAPH = Graph.complete(ITEMS);
  private static final Family FAMILY =
      new Family(
          Spins.PLUS_MINUS,
          GRAPH,
          IntStream.range(0, TRUTH.length)
              .mapToObj(
                  k ->
                      k < ITEMS
                          ? Term.field(Spins.PLUS_MINUS, WeightedSet.of(k), 1)
                          : Term.coupling(WeightedSet.of(k - ITEMS)))
              .toList());

  @Test
  void theIntervalsCoverNineteenTimesInTwenty() {
    int covered = 0;
    for (int trial = 0; trial < 150; trial++) {
      Cohort cohort = draw(TRUTH, 400, trial);
      List<Resampling.Outcome> refits =
          new Resampling(cohort, refitter(cohort, Estimator.PSEUDO_LIKELIHOOD), trial)
              .bootstrap(39, Run.serial());
      for (int edge = 0; edge < GRAPH.edges(); edge++) {
        int own = edge;
        Spread spread = Spread.of(refits.stream().mapToDouble(r -> r.couplings()[own]).toArray());
        double truth = TRUTH[ITEMS + edge];
        covered += spread.lower() <= truth && truth <= spread.upper() ? 1 : 0;
      }
    }
    // Three standard errors.
    assertThat(covered / 900.0).isCloseTo(0.95, within(0.022));
  }

  @Test
  void aClearNetworkIsStableAndNoiseIsNot() {
    NetworkStability clear = stability(draw(TRUTH, 4000, 1));
    NetworkStability noise = stability(draw(new double[TRUTH.length], 400, 1));
    assertThat(clear.coefficient(Centrality.STRENGTH)).isEqualTo(0.75);
    assertThat(noise.coefficient(Centrality.STRENGTH)).isLessThan(0.25);
    assertThat(clear.drops(Centrality.STRENGTH).stream().map(NetworkStability.Drop::kept))
        .containsExactly(3800, 3489, 3178, 2867, 2556, 2244, 1933, 1622, 1311, 1000);
    assertThat(clear.edges().get(0).inclusion()).isEqualTo(1);
    assertThat(clear.edges().get(5).inclusion()).isLessThan(0.2);
  }

  private static NetworkStability stability(Cohort cohort) {
    return NetworkStability.of(cohort, refitter(cohort, Estimator.NODEWISE), 100, 1, Run.serial());
  }

  private static Refitter refitter(Cohort cohort, Estimator estimator) {
    List<Parameter> parameters =
        IntStream.range(0, TRUTH.length)
            .mapToObj(
                k ->
                    new Parameter(
                        k < ITEMS ? Parameter.Kind.FIELD : Parameter.Kind.COUPLING, "" + k))
            .toList();
    return Refitter.of(
        new Observations(parameters, List.of(cohort), List.of("no", "yes")),
        IsingFitOptions.of(estimator),
        TRUTH);
  }

  private static Cohort draw(double[] parameters, int respondents, int seed) {
    IsingModel model = FAMILY.model(parameters);
    List<byte[]> patterns = new ArrayList<>();
    double[] cumulative = new double[1 << ITEMS];
    for (int code = 0; code < cumulative.length; code++) {
      int[] states = {code & 1, code >> 1 & 1, code >> 2 & 1, code >> 3};
      patterns.add(
          new byte[] {(byte) states[0], (byte) states[1], (byte) states[2], (byte) states[3]});
      cumulative[code] = Math.exp(model.logWeight(states));
    }
    Arrays.parallelPrefix(cumulative, Double::sum);
    UniformRandomProvider random = RandomStreams.of(seed, 99);
    long[] frequencies = new long[cumulative.length];
    for (int k = 0; k < respondents; k++) {
      double at = random.nextDouble() * cumulative[cumulative.length - 1];
      frequencies[-1 - Arrays.binarySearch(cumulative, at)]++;
    }
    return new Cohort(FAMILY, patterns, frequencies, new BitSet(), site -> "" + site);
  }
}
