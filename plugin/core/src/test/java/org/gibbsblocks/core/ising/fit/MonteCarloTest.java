package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MonteCarloTest {
  /** Of 60 honest standardised errors, the mean square leaves these bounds 0.05% of the time. */
  @Test
  void theMonteCarloErrorIsTheSpreadAroundTheExactEstimate() {
    Study study = Study.lattice(5, 20).field().coupling();
    List<byte[]> sample = study.draw(1, 1, 0.1, 0.3);
    Fit exact = study.fit(sample, Estimator.EXACT);
    SummaryStatistics squares = new SummaryStatistics();
    for (int seed = 0; seed < 60; seed++) {
      IsingFitOptions options =
          new IsingFitOptions(
              Estimator.MONTE_CARLO, 0, Penalty.NONE, OptionalDouble.empty(), 500, seed);
      Estimate coupling = study.fit(sample, options).estimates().get(1);
      double miss = coupling.value() - exact.parameters()[1];
      squares.addValue(Math.pow(miss / coupling.monteCarloError().orElseThrow(), 2));
    }
    assertTrue(squares.getMean() > 0.48 && squares.getMean() < 1.8, "" + squares.getMean());
  }

  @Test
  void fixedBoundariesMissingValuesAndPottsAgreeWithTheExactFit() {
    Study fixed =
        Study.lattice(7, 9, 4, Boundary.FIXED).field().covariate("x", Math::sin).coupling();
    assertNearExact(
        fixed, Study.withMissing(fixed.draw(3, 1, 0, 0.4, 0.2), 0.1, RandomStreams.of(1)));
    Study potts = new Study(Study.lattice(4, 20).graph, Spins.potts(3)).field().coupling();
    assertNearExact(potts, potts.draw(1, 2, 0.2, -0.2, 0.6));
    assertNearExact(Study.items(3), Study.items(3).draw(400, 3, 0, 0.2, 0, 0.4, -0.3, 0.1));
  }

  /** The free-fermion solution gives the exact estimate where elimination is out of reach. */
  @Test
  void aLatticeTooWideForEliminationIsFitted() {
    Study wide = Study.lattice(32, 32, 4, Boundary.TORUS).coupling();
    assertNearExact(wide, wide.draw(1, 1, 0.2));
  }

  /** Each comparison at 4.5 errors is a false alarm about 0.002% of the time. */
  private static void assertNearExact(Study study, List<byte[]> samples) {
    Fit exact = study.fit(samples, Estimator.EXACT);
    Fit simulated = study.fit(samples, Estimator.MONTE_CARLO);
    for (int k = 0; k < study.size(); k++) {
      double noise = simulated.estimates().get(k).monteCarloError().orElseThrow();
      assertEquals(exact.parameters()[k], simulated.parameters()[k], 4.5 * noise);
      assertEquals(1, Study.error(simulated, k) / Study.error(exact, k), 0.1);
      assertTrue(noise < Study.error(exact, k) / 3);
    }
    assertEquals(exact.logLikelihood().orElseThrow(), simulated.logLikelihood().orElseThrow(), 0.5);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void aMapInOneOrderedPhaseIsFitted(long seed) {
    Study study = Study.lattice(10, 14).field().coupling();
    List<byte[]> sample = study.draw(1, seed, 0, 0.5);
    Fit exact = study.fit(sample, Estimator.EXACT);
    Fit simulated = study.fit(sample, Estimator.MONTE_CARLO);
    for (int k = 0; k < study.size(); k++) {
      assertEquals(exact.parameters()[k], simulated.parameters()[k], Study.error(exact, k) / 4);
    }
  }
}
