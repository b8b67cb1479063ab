package org.gibbsblocks.core.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.vem.Vem;
import org.gibbsblocks.core.sbm.law.Connection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Planted blocks are found again. The seeds are fixed; each margin on an estimate is five standard
 * errors, so with other seeds about one run of this class in a thousand would fail by chance.
 */
class RecoveryTest {
  static List<Setup> setups() {
    return Setup.all();
  }

  @ParameterizedTest
  @MethodSource("setups")
  void communities(Setup setup) {
    assertRecovered(
        Planted.of(setup, new int[] {30, 30, 30}, (q, l) -> q.equals(l) ? 0.6 : 0.1, 1));
  }

  @ParameterizedTest
  @MethodSource("setups")
  void blocksThatAvoidThemselves(Setup setup) {
    assertRecovered(
        Planted.of(setup, new int[] {35, 35, 35}, (q, l) -> q.equals(l) ? 0.03 : 0.55, 2));
  }

  @ParameterizedTest
  @MethodSource("setups")
  void coreAndPeriphery(Setup setup) {
    double[] strengths = {0.9, 0.5, 0.02};
    assertRecovered(Planted.of(setup, new int[] {30, 70}, (q, l) -> strengths[q + l], 3));
  }

  @ParameterizedTest
  @MethodSource("setups")
  void veryUnequalBlocks(Setup setup) {
    double[] inside = {0.35, 0.7, 0.95};
    assertRecovered(
        Planted.of(setup, new int[] {120, 25, 8}, (q, l) -> q.equals(l) ? inside[q] : 0.03, 4));
  }

  @ParameterizedTest
  @MethodSource("setups")
  void noStructureIsOneBlock(Setup setup) {
    BlockFit fit = Planted.of(setup, new int[] {80}, (q, l) -> 0.1, 5).chooseBlocks(Run.serial());
    assertThat(fit.model().blocks()).isEqualTo(setup.shape(1));
  }

  @Test
  void fiftyBlocks() {
    assertRecovered(
        Planted.of(
            Setup.PLAIN, Planted.equalSizes(50, 30), (q, l) -> q.equals(l) ? 0.6 : 0.003, 6));
  }

  @Test
  void faintBlocksAreNotSpentOnOddNodes() {
    Planted planted =
        Planted.of(Setup.PLAIN, new int[] {1000, 1000}, (q, l) -> q.equals(l) ? 4.1e-3 : 0.9e-3, 7);
    assertThat(planted.shareRight(planted.withItsBlocks(Run.serial()))).isGreaterThan(0.75);
  }

  @Test
  void aFitIsItsOwnStart() {
    Planted planted =
        Planted.of(Setup.PLAIN, Planted.equalSizes(4, 25), (q, l) -> q.equals(l) ? 0.4 : 0.08, 8);
    BlockFit fit = planted.chooseBlocks(Run.serial());
    BlockFitter fitter = new BlockFitter(planted.network(), Planted.DEFAULTS);
    assertThat(fitter.from(fit.layers(), Run.serial()).trace()[0])
        .isCloseTo(fit.score().elbo(), within(1e-3));
    assertThat(planted.shareRight(fitter.from(List.of(planted.model()), Run.serial())))
        .isGreaterThan(0.95);
  }

  @Test
  void largeNetworksGiveOneFitOnAnyThreads() {
    Planted planted = large(3.5e-3, 0.5e-3);
    BlockFit one = Run.with(1, Monitor.SILENT, planted::withItsBlocks);
    BlockFit three = Run.with(3, Monitor.SILENT, planted::withItsBlocks);
    assertThat(planted.shareRight(one)).isGreaterThan(0.99);
    assertThat(three.tau()).isEqualTo(one.tau());
    assertThat(three.trace()).isEqualTo(one.trace());
    VemTest.assertRises(one.trace());
  }

  /** From a start that is wrong about who meets whom, simultaneous updates swing to and fro. */
  @Test
  void simultaneousUpdatesNeverLowerTheElbo() {
    Planted planted = large(0, 4e-3);
    int[] labels = planted.population().labels().clone();
    int[] noise = RandomStreams.of(9).ints(labels.length, 0, 10).toArray();
    for (int node = 0; node < labels.length; node++) {
      labels[node] = noise[node] < 4 ? 1 - labels[node] : labels[node];
    }
    Vem vem = Vem.of(planted.network(), planted.model().blocks(), labels, Run.serial());
    vem.iterate(1e-9, 200, Run.serial());
    assertThat(vem.converged()).isTrue();
    VemTest.assertRises(vem.trace());
    assertThat(vem.labels()).isEqualTo(planted.population().labels());
  }

  @Test
  void cancels() {
    AtomicInteger asked = new AtomicInteger();
    Monitor impatient =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return asked.incrementAndGet() > 50;
          }

          @Override
          public void progress(double fraction, String message) {}
        };
    Planted planted = Planted.of(Setup.PLAIN, new int[] {50, 50}, (q, l) -> 0.2, 10);
    assertThatThrownBy(() -> Run.with(2, impatient, planted::chooseBlocks))
        .isInstanceOf(CancellationException.class);
  }

  private static Planted large(double inside, double between) {
    return Planted.of(
        Setup.PLAIN, new int[] {9000, 9000}, (q, l) -> q.equals(l) ? inside : between, 9);
  }

  private static void assertRecovered(Planted planted) {
    BlockFit fit = planted.chooseBlocks(Run.serial());
    assertThat(fit.model().blocks()).isEqualTo(planted.model().blocks());
    assertThat(planted.shareRight(fit)).isGreaterThan(0.96);
    int[] origins = planted.origins(fit);
    assertThat(origins).doesNotHaveDuplicates();
    if (planted.setup().corrected()) {
      // Its γ depends on how the propensities are scaled; the predictor's tests check the totals.
      return;
    }
    for (int q = 0; q < fit.model().blocks().sources(); q++) {
      assertThat(fit.model().proportion(q))
          .isCloseTo(planted.model().proportion(origins[q]), within(0.03));
      for (int l = fit.model().firstTarget(); l < origins.length; l++) {
        double pairs = fit.sizes()[q] * (fit.sizes()[l] - 1.0) / 2;
        assertClose(
            fit.model().between(q, l), planted.model().between(origins[q], origins[l]), pairs);
      }
    }
  }

  private static void assertClose(Connection fitted, Connection truth, double pairs) {
    double edges = Double.isNaN(truth.presence()) ? pairs : pairs * truth.presence();
    double variance = Double.isNaN(truth.variance()) ? truth.connectivity() : truth.variance();
    assertThat(fitted.connectivity())
        .isCloseTo(truth.connectivity(), within(5 * Math.sqrt(variance / edges)));
    if (!Double.isNaN(truth.variance())) {
      assertThat(fitted.variance()).isCloseTo(truth.variance(), within(0.2));
    }
    if (!Double.isNaN(truth.presence())) {
      assertThat(fitted.presence())
          .isCloseTo(truth.presence(), within(5 * Math.sqrt(truth.presence() / pairs)));
    }
  }
}
