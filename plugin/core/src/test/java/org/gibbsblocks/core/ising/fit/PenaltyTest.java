package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.run.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PenaltyTest {
  private static final Study ITEMS = Study.items(5);

  /** Five fields, then the pairs: only 0-1, 1-2 and 3-4 are coupled. */
  private static final double[] TRUTH = {0, 0.2, -0.2, 0, 0.1, 0.5, 0, 0, 0, -0.5, 0, 0, 0, 0, 0.5};

  @ParameterizedTest
  @EnumSource(names = {"RIDGE", "LASSO"})
  void theEstimateMeetsTheConditionsOfAMaximum(Penalty penalty) {
    List<byte[]> samples = ITEMS.draw(40, 1, TRUTH);
    Brute brute = new Brute(ITEMS);
    Fit fit = ITEMS.fit(samples, Study.penalised(Estimator.EXACT, penalty, 4));
    double[] at = fit.parameters();
    double[] slope =
        Brute.gradient(
            v -> samples.stream().mapToDouble(s -> brute.logProbability(s, v)).sum(), at);
    double cost = 0;
    for (int k = 0; k < at.length; k++) {
      double pull = k < 5 ? 0 : penalty == Penalty.RIDGE ? 4 * at[k] : 4 * Math.signum(at[k]);
      assertEquals(pull, slope[k], at[k] == 0 ? 4 : 1e-5);
      cost += pull * at[k] / (penalty == Penalty.RIDGE ? 2 : 1);
    }
    assertEquals(fit.logLikelihood().orElseThrow() - cost, fit.objective().orElseThrow(), 1e-8);
    assertEquals(penalty == Penalty.LASSO, fit.freeParameters() < 15);
    assertEquals(penalty == Penalty.LASSO, fit.estimates().get(0).standardError().isEmpty());
  }

  @ParameterizedTest
  @EnumSource(names = {"EXACT", "PSEUDO_LIKELIHOOD"})
  void ebicFindsTheTrueEdgesAndItsWeightCanBePinned(Estimator estimator) {
    List<byte[]> samples = ITEMS.draw(1500, 2, TRUTH);
    Fit fit = ITEMS.fit(samples, Study.penalised(estimator, Penalty.LASSO));
    for (int k = 5; k < TRUTH.length; k++) {
      assertEquals(TRUTH[k], fit.parameters()[k], TRUTH[k] == 0 ? 0.02 : 0.12);
    }
    assertTrue(fit.freeParameters() <= 9, "edges kept: " + (fit.freeParameters() - 5));
    double weight = fit.penaltyWeight().orElseThrow();
    Fit pinned = ITEMS.fit(samples, Study.penalised(estimator, Penalty.LASSO, weight));
    assertArrayEquals(fit.parameters(), pinned.parameters(), 1e-7);
  }

  @Test
  void ebicKeepsNoEdgeOfIndependentItems() {
    Fit fit =
        ITEMS.fit(
            ITEMS.draw(300, 3, new double[15]), Study.penalised(Estimator.EXACT, Penalty.LASSO));
    assertEquals(5, fit.freeParameters());
  }

  @ParameterizedTest
  @EnumSource(names = "NODEWISE", mode = EnumSource.Mode.EXCLUDE)
  void aPenaltyIsTheRemedyForAnEmptyCellButNotForAConstantItem(Estimator estimator) {
    for (Penalty penalty : List.of(Penalty.RIDGE, Penalty.LASSO)) {
      IsingFitOptions options = Study.penalised(estimator, penalty, 1);
      Fit fit = Study.items(2).fit(Study.typed("00 00 00 01 11 11 11"), options);
      assertTrue(fit.parameters()[2] > 0.1 && fit.parameters()[2] < 1.5);
      assertThrows(Refusal.class, () -> Study.items(2).fit(Study.typed("00 01"), options));
    }
  }

  @Test
  void aCovariateIsPenalisedPerStandardDeviation() {
    Study chain = Study.lattice(1, 4).field().covariate("x", site -> site % 2 == 0 ? 70 : 50);
    List<byte[]> samples = Study.typed("1010 1010 1010");
    double slope =
        chain.fit(samples, Study.penalised(Estimator.EXACT, Penalty.RIDGE, 2)).parameters()[1];
    assertEquals(2 * (10 * slope), 12 * (1 - Math.tanh(10 * slope)), 1e-8);
  }

  @Test
  void aLassoWithNothingToPenaliseIsThePlainFit() {
    Study fields = new Study(ITEMS.graph, ITEMS.spins).ownFields();
    List<byte[]> samples = ITEMS.draw(40, 1, TRUTH);
    Fit fit = fields.fit(samples, Study.penalised(Estimator.EXACT, Penalty.LASSO));
    assertArrayEquals(fields.fit(samples, Estimator.EXACT).parameters(), fit.parameters(), 1e-9);
    assertTrue(IntStream.range(0, 5).allMatch(k -> Study.error(fit, k) > 0));
  }
}
