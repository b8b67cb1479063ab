package org.gibbsblocks.core.ising.mcmc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every method against enumeration. Each chi-square test is at the level 1e-4, so that the hundred
 * or so here would raise a false alarm for one choice of seeds in a hundred.
 */
class SamplerLawTest {
  private static final double LEVEL = 1e-4;
  private static final int SAMPLES = 6000;
  private static final Graph SQUARE = Models.lattice(3, 3, Boundary.FREE);
  private static final Graph STRIP = Models.lattice(2, 3, Boundary.FREE);

  /** A model, and the states at which its first sites are held. */
  record Case(String name, IsingModel model, int... first) {
    int[] held() {
      int[] held = Models.nothingHeld(model);
      System.arraycopy(first, 0, held, 0, first.length);
      return held;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  static List<Case> monotone() {
    return List.of(
        new Case("ferromagnet", Models.uniform(Spins.PLUS_MINUS, SQUARE, 0.4)),
        new Case("field", Models.uniform(Spins.PLUS_MINUS, SQUARE, 0.35, -0.2)),
        new Case("negative coupling", Models.uniform(Spins.PLUS_MINUS, SQUARE, -0.5)),
        new Case("negative, field", Models.uniform(Spins.PLUS_MINUS, SQUARE, -0.5, 0.6)),
        new Case("0/1", Models.random(Spins.ZERO_ONE, SQUARE, 1.5, 0, 1.2, 1)),
        new Case("held", Models.ising(3, 4, Boundary.CYLINDER, 0.1, 0.45), 1, 0, 0),
        new Case("held, negative", Models.ising(3, 4, Boundary.FREE, 0, -0.45), 1, 1, 0, 1),
        new Case("two-state Potts", Models.uniform(Spins.potts(2), SQUARE, 0.7, 0.3, -0.1)));
  }

  static List<Case> notMonotone() {
    return List.of(
        new Case("frustrated torus", Models.ising(3, 3, Boundary.TORUS, 0, -0.6)),
        new Case("items", Models.random(Spins.PLUS_MINUS, Graph.complete(7), 0.5, -0.6, 0.8, 2)),
        new Case("Potts", Models.uniform(Spins.potts(3), STRIP, 0.9)),
        new Case("Potts, field, held", Models.uniform(Spins.potts(4), STRIP, 1.1, 0.4, -0.3), 2),
        new Case("negative Potts", Models.uniform(Spins.potts(3), STRIP, -1.5)),
        new Case("mixed Potts", Models.random(Spins.potts(5), Graph.complete(4), 0.6, -2, 2, 3)));
  }

  static Stream<Arguments> everyMethodThatApplies() {
    return Stream.of(SamplingMethod.values())
        .flatMap(
            method ->
                Stream.concat(
                        monotone().stream(),
                        notMonotone().stream()
                            .filter(c -> method != SamplingMethod.COUPLING_FROM_THE_PAST))
                    .filter(
                        c -> method != SamplingMethod.COMPRESSED || !c.name().equals("mixed Potts"))
                    .map(c -> Arguments.of(method, c)));
  }

  @ParameterizedTest
  @MethodSource("everyMethodThatApplies")
  void followsTheEnumeratedLaw(SamplingMethod method, Case given) {
    Drawn drawn = Drawn.of(given.model(), given.held(), SamplingOptions.of(method, 1), SAMPLES);

    assertThat(drawn.chiSquareP(given.model(), given.held())).isGreaterThan(LEVEL);
    int held = given.first().length;
    assertThat(drawn.samples()).allMatch(s -> Arrays.equals(s, 0, held, given.first(), 0, held));
    assertThat(drawn.report().effectiveSamples()).isGreaterThan(0.7 * SAMPLES);
  }

  @Test
  void theTestSeesACouplingThatIsATenthTooLarge() {
    IsingModel model = Models.uniform(Spins.PLUS_MINUS, SQUARE, 0.4);
    Drawn drawn =
        Drawn.of(Models.uniform(Spins.PLUS_MINUS, SQUARE, 0.44), SamplingMethod.GIBBS, SAMPLES);

    assertThat(drawn.chiSquareP(model, Models.nothingHeld(model))).isLessThan(LEVEL);
  }

  @ParameterizedTest
  @MethodSource("notMonotone")
  void couplingFromThePastRefusesWhatItCannotOrder(Case given) {
    assertThatThrownBy(() -> Drawn.of(given.model(), SamplingMethod.COUPLING_FROM_THE_PAST, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("monotone");
  }

  @Test
  void holdingASiteCanLiftTheFrustration() {
    IsingModel triangle = Models.uniform(Spins.PLUS_MINUS, Graph.complete(3), -0.7, 0.2);
    int[] held = {1, IsingModel.FREE, IsingModel.FREE};
    SamplingOptions options = SamplingOptions.of(SamplingMethod.COUPLING_FROM_THE_PAST, 1);

    assertThat(Drawn.of(triangle, held, options, SAMPLES).chiSquareP(triangle, held))
        .isGreaterThan(LEVEL);
  }

  @ParameterizedTest
  @EnumSource
  void aModelWithEverySiteHeldHasOneSample(SamplingMethod method) {
    int[] held = {1, 0, 0, 1, 1, 0};
    IsingModel model = Models.uniform(Spins.PLUS_MINUS, STRIP, 0.3);

    assertThat(Drawn.of(model, held, SamplingOptions.of(method, 1), 2).samples())
        .containsExactly(held, held);
  }

  @Property(seed = "1", tries = 12)
  void clustersAreRightForAnyFieldsAndSigns(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int states) {
    IsingModel model = Models.random(Spins.potts(states), Graph.complete(4), 1, -1.5, 1.5, seed);

    assertThat(
            Drawn.of(model, SamplingMethod.SWENDSEN_WANG, 2000)
                .chiSquareP(model, Models.nothingHeld(model)))
        .isGreaterThan(LEVEL);
  }
}
