package org.gibbsblocks.core.ising.mcmc.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.Models;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixingStatisticsTest {
  /** Autoregressive chains, whose correlation time is (1 + rho) / (1 - rho). */
  private static List<double[]> chains(double rho, int count, int length) {
    UniformRandomProvider random = RandomStreams.of(1);
    List<double[]> chains = new ArrayList<>();
    for (int k = 0; k < count; k++) {
      double[] chain = new double[length];
      for (int t = 1; t < length; t++) {
        chain[t] = rho * chain[t - 1] + random.nextDouble(-1, 1);
      }
      chains.add(chain);
    }
    return chains;
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "0.5, 3", "0.8, 9"})
  void findsTheCorrelationTimeOfAnAutoregression(double rho, double time) {
    MixingStatistics mixing = MixingStatistics.of(chains(rho, 8, 10_000));

    assertThat(mixing.correlationTime()).isCloseTo(time, within(0.1 * time));
    assertThat(mixing.rHat()).isLessThan(1.01);
  }

  /** The worst case: the fewest samples in the shortest chains, with a state seen about thrice. */
  @Test
  void theSamplesOwnCheckSeldomRaisesAFalseAlarm() {
    UniformRandomProvider random = RandomStreams.of(1);
    Supplier<double[]> chain = () -> random.doubles(8).map(u -> u < 3.0 / 256 ? 1 : 0).toArray();
    List<Double> rHats =
        Stream.generate(() -> MixingStatistics.of(Stream.generate(chain).limit(32).toList()).rHat())
            .limit(10_000)
            .toList();

    assertThat(rHats).filteredOn(rHat -> rHat > MixingStatistics.MISLED_R_HAT).hasSizeLessThan(5);
    assertThat(rHats).filteredOn(rHat -> rHat > 1.2).hasSizeGreaterThan(15);
  }

  @Test
  void rHatIsThatOfTheHalves() {
    // The halves have variance 2 each and means 1, 3, 5, 7, whose variance is 20/3.
    MixingStatistics mixing =
        MixingStatistics.of(List.of(new double[] {0, 2, 2, 4}, new double[] {4, 6, 6, 8}));

    assertThat(mixing.rHat()).isCloseTo(Math.sqrt((1 + 20.0 / 3) / 2), within(1e-12));
  }

  @Test
  void chainsThatSitStillAgreeOnlyInOnePlace() {
    double[] here = {0.1, 0.1, 0.1, 0.1};

    assertThat(MixingStatistics.of(List.of(here, here))).isEqualTo(MixingStatistics.PERFECT);
    assertThat(MixingStatistics.of(List.of(here, new double[4])).rHat()).isBetween(100.0, 1e4);
  }

  @Test
  void oneFrozenSiteAmongManyIsSeen() {
    TargetModel target = TargetModel.of(Models.ising(20, 20, Boundary.FREE, 0, 0));

    assertThat(ConfigurationBits.worstBit(patterns(target, false), Run.serial())).isLessThan(1.2);
    assertThat(ConfigurationBits.worstBit(patterns(target, true), Run.serial())).isGreaterThan(100);
  }

  private static List<List<ConfigurationBits>> patterns(TargetModel target, boolean freeze) {
    UniformRandomProvider random = RandomStreams.of(1);
    List<List<ConfigurationBits>> chains = new ArrayList<>();
    for (int chain = 0; chain < 4; chain++) {
      List<ConfigurationBits> draws = new ArrayList<>();
      while (draws.size() < 64) {
        int[] states = target.random(random);
        states[123] = freeze ? chain / 3 : states[123];
        draws.add(ConfigurationBits.of(target.graph(), states));
      }
      chains.add(draws);
    }
    return chains;
  }
}
