package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.BfgsObjective;
import org.gibbsblocks.core.estimate.LogLikelihood;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.Objective;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.estimate.SearchSpace;
import org.gibbsblocks.core.ising.fit.likelihood.FiniteDifferences;
import org.gibbsblocks.core.ising.fit.likelihood.PooledParts;
import org.gibbsblocks.core.ising.fit.problem.CovariateScaling;
import org.gibbsblocks.core.ising.inference.Precision;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

/** The cheap ways towards the maximum against Newton's method on exact moments alone. */
class ApproachTest {
  @Test
  void differencesAndSecantsEndAtTheMaximum() {
    Study study = Study.lattice(4, 9).field().covariate("x", Math::sin).coupling();
    List<byte[]> samples = study.draw(3, 1, 0.1, 0.3, 0.3);
    Run run = Run.serial();
    CovariateScaling scaling =
        new CovariateScaling(study.pooled(List.of(study.cohort(samples))), run);
    SearchSpace search = scaling.search(new int[] {0, 1, 2}, Penalty.NONE, 0);
    LogLikelihood likelihood = PooledParts.of(scaling.data(), Precision.EXACT, run).likelihood(run);
    Objective.Point start = likelihood.point(new double[3]);
    double[] plain = new Newton(likelihood, search, "", run).maximise(start).parameters();
    for (Objective rough :
        List.of(
            FiniteDifferences.of(likelihood, search.free(), start.information()),
            new BfgsObjective(likelihood, start.information()))) {
      Newton newton = new Newton(rough, search, "", run);
      assertArrayEquals(plain, newton.prepare(rough.point(start.at()), 1, 30), 1e-6);
    }
  }

  @Test
  void aWideLatticeHasTheObservedStatisticsAsItsMeansOrIsRefused() {
    Study study = Study.lattice(13, 30).field().coupling();
    List<byte[]> sample = study.draw(1, 1, 0.05, 0.4);
    Fit fit = study.fit(sample, Estimator.EXACT);
    Run run = Run.serial();
    LogLikelihood likelihood =
        PooledParts.of(study.pooled(List.of(study.cohort(sample))), Precision.EXACT, run)
            .likelihood(run);
    assertEquals(0, ArrayAlgebra.largest(likelihood.slope(fit.parameters()).gradient()), 1e-6);

    byte[] corner = Study.sample(IntStream.range(0, 390).map(site -> site == 0 ? 1 : 0).toArray());
    Study zeroOne = new Study(study.graph, Spins.ZERO_ONE).field().coupling();
    assertTrue(
        assertThrows(Refusal.class, () -> zeroOne.fit(List.of(corner), Estimator.EXACT))
            .getMessage()
            .contains("are never both 'yes'"));
    assertTrue(
        assertThrows(Refusal.class, () -> study.fit(List.of(oneInside()), Estimator.EXACT))
            .getMessage()
            .contains("No finite estimate exists"));
  }

  /** No other sample with one site apart has as many pairs that differ. */
  private static byte[] oneInside() {
    return Study.sample(IntStream.range(0, 390).map(site -> site == 100 ? 1 : 0).toArray());
  }
}
