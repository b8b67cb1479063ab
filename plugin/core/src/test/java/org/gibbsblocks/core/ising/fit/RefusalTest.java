package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a refusal says, and the awkward data that must not be refused. */
class RefusalTest {
  private static final List<byte[]> FIELD =
      Study.lattice(6, 12).field().coupling().draw(1, 3, 0, 0.15);

  @ParameterizedTest
  @EnumSource(names = "NODEWISE", mode = EnumSource.Mode.EXCLUDE)
  void allSitesAlike(Estimator estimator) {
    assertRefused(lattice(), painted(site -> 1), estimator, "every observed site is 'yes'");
    assertRefused(lattice(), painted(site -> site % 5 == 0 ? -1 : 0), estimator, "is 'no'");
    assertRefused(
        Study.lattice(6, 12).coupling(), painted(site -> 1), estimator, "always alike", "ridge");
  }

  @ParameterizedTest
  @EnumSource(names = "NODEWISE", mode = EnumSource.Mode.EXCLUDE)
  void checkerboard(Estimator estimator) {
    List<byte[]> board = painted(site -> (site / 12 + site) % 2);
    assertRefused(lattice(), board, estimator, "the coupling", "-infinity", "checkerboard");
    board.get(0)[30] = -1;
    assertRefused(lattice(), board, estimator, "No finite estimate exists");
  }

  @ParameterizedTest
  @EnumSource(names = "NODEWISE", mode = EnumSource.Mode.EXCLUDE)
  void constantItemAndEmptyCell(Estimator estimator) {
    assertRefused(
        Study.items(3), Study.typed("010 011 110 111 1.0"), estimator, "item 1 is always 'yes'");
    assertRefused(
        Study.items(3),
        Study.typed("000 001 010 011 110 111"),
        estimator,
        "item 0 is never 'yes' when item 1 is 'no'",
        "the coupling 0-1");
  }

  @ParameterizedTest
  @EnumSource(names = {"EXACT", "PSEUDO_LIKELIHOOD", "MONTE_CARLO"})
  void threeItemsNeverAllEqual(Estimator estimator) {
    List<byte[]> samples =
        Study.typed("0010 0011 0100 0101 1000 1001 1100 1101 1010 1011 0110 0111 0111 1000");
    assertRefused(
        Study.items(4),
        samples,
        estimator,
        "item 0, item 1 and item 2 never show the values (no, no, no) and (yes, yes, yes)");
  }

  @ParameterizedTest
  @EnumSource(names = "NODEWISE", mode = EnumSource.Mode.EXCLUDE)
  void separationByACovariate(Estimator estimator) {
    byte[] values = FIELD.get(0);
    Study complete = lattice().covariate("x", site -> 1e7 + 3 * values[site] + Math.sin(site));
    assertRefused(complete, FIELD, estimator, "separated by the covariate x");
    Study partial = lattice().covariate("x", site -> site < 20 ? values[site] : 0);
    assertRefused(partial, FIELD, estimator, "separated by the covariate x");
  }

  @Test
  void isolatedCases() {
    List<byte[]> rare = painted(site -> site == 15 || site == 40 ? 1 : 0);
    for (Estimator estimator : List.of(Estimator.EXACT, Estimator.PSEUDO_LIKELIHOOD)) {
      assertRefused(lattice(), rare, estimator, "no two neighbours are both 'yes'", "ridge");
    }
  }

  @Test
  void unseenStates() {
    Study potts = new Study(lattice().graph, Spins.potts(3)).field().coupling();
    assertRefused(potts, FIELD, Estimator.EXACT, "no fitted site is 's2'");
    assertRefused(potts, painted(site -> 1 + FIELD.get(0)[site]), Estimator.EXACT, "is 's0'");
    Study rows =
        Study.lattice(6, 12)
            .field("the field of row 1", WeightedSet.range(0, 12))
            .field("the other field", WeightedSet.range(12, 72));
    assertRefused(
        rows,
        painted(site -> site < 12 ? 0 : FIELD.get(0)[site]),
        Estimator.EXACT,
        "the sites of the field of row 1 are always 'no'");
  }

  @ParameterizedTest
  @EnumSource(names = "NODEWISE", mode = EnumSource.Mode.EXCLUDE)
  void collinearTerms(Estimator estimator) {
    Study sum =
        lattice()
            .covariate("a", Math::sin)
            .covariate("other", site -> site % 7)
            .covariate("b", site -> 1e6 - 30 * Math.sin(site));
    String message =
        assertRefused(sum, FIELD, estimator, "collinear", "covariate a", "covariate b", "field");
    assertTrue(!message.contains("other") && !message.contains("coupling"), message);
    assertRefused(lattice().covariate("c", site -> 0.3), FIELD, estimator, "c: it is the same");
  }

  @Test
  void missingValuesThatLeaveATermOpen() {
    assertRefused(
        Study.items(2), Study.typed("0. 1. 1. .0 .0 .1"), Estimator.EXACT, "the coupling 0-1");
    assertRefused(Study.items(2), Study.typed("0. 1. 1."), Estimator.EXACT, "field of item 1");
    assertRefused(lattice(), painted(site -> -1), Estimator.EXACT, "nothing to fit");
  }

  @Test
  void aWideModelIsRefusedWithItsMemoryAndTheEstimatorsThatWork() {
    Study wide = Study.lattice(40, 40).field().coupling();
    List<byte[]> sample = wide.draw(1, 1, 0.1, 0.1);
    assertRefused(wide, sample, Estimator.EXACT, "B of memory", "pseudo-likelihood, coding or");
    assertTrue(wide.fit(sample, Estimator.PSEUDO_LIKELIHOOD).logLikelihood().isEmpty());
    assertTrue(Study.lattice(40, 40).field().fit(sample, Estimator.EXACT).scores().isPresent());
  }

  @Test
  void theLikelihoodCanHaveAMaximumWherePseudoLikelihoodHasNone() {
    List<byte[]> halves = painted(site -> site % 12 < 6 ? 0 : 1);
    assertRefused(lattice(), halves, Estimator.PSEUDO_LIKELIHOOD, "separation", "estimator exact");
    assertEquals(0, lattice().fit(halves, Estimator.EXACT).parameters()[0], 1e-8);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-200, 1e-9, 1e9, 1e200})
  void aCovariatesUnitAndOriginChangeNothing(double unit) {
    for (Estimator estimator : EnumSet.complementOf(EnumSet.of(Estimator.NODEWISE))) {
      Fit plain = lattice().covariate("x", site -> site % 5).fit(FIELD, estimator);
      Fit moved = lattice().covariate("x", s -> unit * (1e7 + s % 5)).fit(FIELD, estimator);
      assertEquals(plain.parameters()[1], moved.parameters()[1], 1e-7);
      assertEquals(plain.parameters()[2], moved.parameters()[2] * unit, 1e-7);
      assertEquals(Study.error(plain, 2), Study.error(moved, 2) * unit, 1e-7);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e4, 1e6, 1e9, 1e12})
  void oneExtremeCovariateValueIsNoSeparation(double extreme) {
    byte[] values = FIELD.get(0);
    double sign = 2 * values[0] - 1;
    for (Estimator estimator : List.of(Estimator.EXACT, Estimator.PSEUDO_LIKELIHOOD)) {
      List<Double> slopes = new ArrayList<>();
      for (double first : new double[] {1e3, extreme}) {
        Study study =
            lattice().covariate("x", s -> s == 0 ? sign * first : values[s] + 2 * Math.sin(s));
        if (estimator == Estimator.EXACT && first > 1e6) {
          assertRefused(
              study, FIELD, estimator, "covariate x", "too few digits", "pseudo-likelihood");
        } else {
          slopes.add(study.fit(FIELD, estimator).parameters()[2]);
        }
      }
      assertEquals(slopes.get(0), slopes.get(slopes.size() - 1), 1e-5);
    }
  }

  @Test
  void oneRareAnswerInAMillionIsEnough() {
    List<byte[]> samples = new ArrayList<>(Study.typed("01 10 11"));
    samples.addAll(Collections.nCopies(1_000_000, Study.sample(0, 0)));
    for (Estimator estimator : List.of(Estimator.EXACT, Estimator.PSEUDO_LIKELIHOOD)) {
      assertEquals(Math.log(1e6) / 4, Study.items(2).fit(samples, estimator).parameters()[2], 1e-7);
    }
  }

  @Test
  void termsOfFixedSitesAloneAreLeftOut() {
    Study study =
        Study.lattice(6, 12, 4, Boundary.FIXED)
            .field("the field of row 1", WeightedSet.range(0, 12))
            .field("the other field", WeightedSet.range(12, 72))
            .coupling();
    Fit fit = study.fit(FIELD, Estimator.EXACT);
    assertEquals(List.of(1, 2), fit.estimates().stream().map(Estimate::parameter).toList());
    assertEquals(2, fit.freeParameters());
  }

  private static Study lattice() {
    return Study.lattice(6, 12).field().coupling();
  }

  private static List<byte[]> painted(IntUnaryOperator state) {
    return List.of(Study.sample(IntStream.range(0, 72).map(state).toArray()));
  }

  private static String assertRefused(
      Study study, List<byte[]> samples, Estimator estimator, String... phrases) {
    String message = assertThrows(Refusal.class, () -> study.fit(samples, estimator)).getMessage();

    for (String phrase : phrases) {
      assertTrue(message.contains(phrase), message);
    }
    return message;
  }

  @Test
  void halfAnsweredRowsCanFillAnEmptyCell() {
    String answers = "00 01 11 ".repeat(3) + "0. .1 ".repeat(10) + "1. .0 ".repeat(40);
    Fit fit = Study.items(2).fit(Study.typed(answers.strip()), Estimator.EXACT);
    // From a direct maximisation over the four cells' probabilities.
    assertEquals(-0.112604, fit.parameters()[2], 1e-6);
  }

  @Test
  void aLassoDoesNotChooseBetweenCollinearCovariates() {
    Study study =
        lattice().covariate("a", Math::sin).covariate("b", site -> 2 * Math.sin(site) + 1);
    Refusal refusal =
        assertThrows(
            Refusal.class, () -> study.fit(FIELD, Study.penalised(Estimator.EXACT, Penalty.LASSO)));
    assertTrue(refusal.getMessage().contains("collinear"), refusal.getMessage());
  }

  @Test
  void aPenaltyThatIsTooSlightIsNamed() {
    List<byte[]> board = painted(site -> (site / 12 + site) % 2);
    Refusal refusal =
        assertThrows(
            Refusal.class,
            () -> lattice().fit(board, Study.penalised(Estimator.EXACT, Penalty.RIDGE, 1e-12)));
    assertTrue(refusal.getMessage().contains("Raise penalty-weight"), refusal.getMessage());
  }

  @Test
  void aCouplingSeenOnlyThroughMissingSitesHasAnOpenSign() {
    List<byte[]> sparse = painted(site -> (site / 12 + site) % 2 == 0 ? site % 12 / 4 % 2 : -1);
    Fit fit = Study.lattice(6, 12).coupling().fit(sparse, Estimator.EXACT);
    assertTrue(fit.warnings().get(0).contains("opposite sign"));
  }
}
