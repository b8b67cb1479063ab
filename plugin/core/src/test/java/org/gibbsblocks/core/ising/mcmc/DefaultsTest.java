package org.gibbsblocks.core.ising.mcmc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Models on which a chain that is left to its defaults goes wrong in silence elsewhere. */
class DefaultsTest {
  private static final Graph WIDE = Models.lattice(40, 40, Boundary.TORUS);

  /** IsingSampler's default gives 0.25 here. */
  @ParameterizedTest
  @EnumSource(names = {"AUTO", "EXACT", "SWENDSEN_WANG", "PARALLEL_TEMPERING"})
  void aSmallFieldDecidesBetweenTwoDeepModes(SamplingMethod method) {
    Drawn.of(Models.ising(4, 4, Boundary.FREE, 0.1, 1.2), method, 4000)
        .assertMean(Drawn::meanSpin, 0.915);
  }

  /** GiRaF overflows at this size, and returns states that do not exist. */
  @Test
  void aLongFieldIsDrawnExactly() {
    IsingModel endive = Models.ising(14, 179, Boundary.FREE, -0.375459, 0.201112);
    Drawn drawn = Drawn.of(endive, SamplingMethod.EXACT, 200);

    assertThat(drawn.samples()).allMatch(s -> Arrays.stream(s).allMatch(x -> x == 0 || x == 1));
    // At its maximum likelihood estimate, a model expects what was seen: 387 diseased plants.
    drawn.assertMean(states -> Arrays.stream(states).sum(), 387);
  }

  @Test
  void belowTheCriticalTemperatureBothSignsComeAndNoStripes() {
    Drawn drawn = Drawn.of(Models.ising(64, 64, Boundary.FREE, 0, 0.6), SamplingMethod.AUTO, 400);

    drawn.assertMean(states -> Math.signum(Drawn.meanSpin(states)), 0);
    // Onsager's magnetisation is 0.974, a little less with free sides. A stripe would cancel it.
    assertThat(drawn.samples()).allMatch(states -> Math.abs(Drawn.meanSpin(states)) > 0.9);
    // A chain that changed sign only between batches would pass the above.
    assertThat(
            IntStream.range(1, 400)
                .filter(k -> drawn.samples().get(k)[2080] != drawn.samples().get(k - 1)[2080])
                .count())
        .isBetween(160L, 240L);
  }

  /** The expansion of Ferdinand and Fisher (1969), whose next term is below 1e-6. */
  @Test
  void aCriticalTorusHasTheExactEnergy() {
    double critical = Math.log(1 + Math.sqrt(2)) / 2;
    IsingModel model = Models.ising(128, 128, Boundary.TORUS, 0, critical);

    Drawn.of(model, SamplingMethod.AUTO, 200)
        .assertMean(s -> model.logWeight(s) / critical / s.length, Math.sqrt(2) + 0.622439 / 128);
  }

  /** Each phase is weighed by exp(+-h N m), with Onsager's m = 0.9736. */
  @Test
  void aTinyFieldWeighsTheTwoPhases() {
    double field = 4e-4;

    Drawn.of(Models.uniform(Spins.PLUS_MINUS, WIDE, 0.6, field), SamplingMethod.AUTO, 1000)
        .assertMean(s -> Math.signum(Drawn.meanSpin(s)), Math.tanh(field * 1600 * 0.9736));
  }

  @Test
  void anAntiferromagnetInAFieldTakesBothChequerboards() {
    Drawn drawn =
        Drawn.of(Models.uniform(Spins.PLUS_MINUS, WIDE, -0.7, 0.1), SamplingMethod.AUTO, 300);

    drawn.assertMean(DefaultsTest::staggeredSpin, 0);
    assertThat(drawn.samples()).allMatch(states -> Math.abs(staggeredSpin(states)) > 0.9);
  }

  /** So cold that a phase is one state throughout, and has the weight exp(h N). */
  @Test
  void aColdPottsModelWeighsItsPhases() {
    IsingModel model = Models.uniform(Spins.potts(4), WIDE, 4, 1.0 / 1600);
    Drawn drawn = Drawn.of(model, SamplingMethod.AUTO, 300);

    drawn.assertMean(states -> states[0] == 0 ? 1 : 0, Math.E / (Math.E + 3));
    drawn.assertMean(states -> states[0] == 3 ? 1 : 0, 1 / (Math.E + 3));
  }

  /** The mean exponent is the slope of Log Z as all parameters grow together. */
  @ParameterizedTest
  @EnumSource(names = {"SWENDSEN_WANG_GIBBS", "PARALLEL_TEMPERING"})
  void theChainsOfAutoFindTheEnergyOfASpinGlass(SamplingMethod method) {
    Graph graph = Models.lattice(8, 8, Boundary.FREE);
    double slope =
        (logZ(Models.glass(graph, 1.001, 1)) - logZ(Models.glass(graph, 0.999, 1))) / 2e-3;
    IsingModel glass = Models.glass(graph, 1, 1);

    Drawn.of(glass, method, 1000).assertMean(glass::logWeight, slope);
  }

  @Test
  void chainsThatWillNotAgreeAreRefused() {
    assertThatThrownBy(
            () -> Drawn.of(Models.ising(4, 4, Boundary.TORUS, 0, 5), SamplingMethod.GIBBS, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("did not converge", "budget", "auto");
  }

  private static double logZ(IsingModel model) {
    return Inference.of(model.graph(), model.spins()).logZ(model).get(Run.serial());
  }

  private static double staggeredSpin(int[] states) {
    return IntStream.range(0, states.length)
        .map(site -> 2 * ((states[site] + site + site / 40) % 2) - 1)
        .average()
        .orElseThrow();
  }
}
