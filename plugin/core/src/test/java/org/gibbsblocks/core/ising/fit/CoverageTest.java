package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.estimate.Penalty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The 95% intervals cover 93 to 97% of 1,000 seeded replicates. With another seed, an interval that
 * covers exactly 95% would fail 0.3% of the time, so these six checks about 2%.
 */
class CoverageTest {
  private static final double[] TRUTH = {-0.1, 0.25};
  private static final Study STRIP = Study.lattice(6, 80).field().coupling();
  private static final List<byte[]> REPLICATES = STRIP.draw(1000, 1, TRUTH);

  @ParameterizedTest
  @EnumSource(names = {"EXACT", "PSEUDO_LIKELIHOOD", "CODING"})
  void intervalsCoverTheTruth(Estimator estimator) {
    int[] covered = new int[TRUTH.length];
    for (byte[] replicate : REPLICATES) {
      for (Estimate estimate : STRIP.fit(List.of(replicate), estimator).estimates()) {
        double truth = TRUTH[estimate.parameter()];
        if (estimate.lower().orElseThrow() <= truth && truth <= estimate.upper().orElseThrow()) {
          covered[estimate.parameter()]++;
        }
      }
    }
    assertTrue(
        Arrays.stream(covered).allMatch(count -> count >= 930 && count <= 970),
        Arrays.toString(covered));
  }

  @Test
  void aSandwichFromFewStronglyCoupledSitesNeverVanishes() {
    Study small = Study.lattice(6, 20).field().coupling();
    for (byte[] replicate : small.draw(100, 1, 0, 0.36)) {
      Fit fit = small.fit(List.of(replicate), Estimator.PSEUDO_LIKELIHOOD);
      assertTrue(Study.error(fit, 0) > 0.025, "" + Study.error(fit, 0));
    }
  }

  @Test
  void whereNeitherTheModelNorWindowsGiveAnErrorItIsCalledRough() {
    Fit fit =
        Study.lattice(4, 4)
            .field()
            .coupling()
            .fit(
                Study.typed("1100110011001100"),
                Study.penalised(Estimator.PSEUDO_LIKELIHOOD, Penalty.RIDGE));
    assertTrue(fit.warnings().get(0).startsWith("The standard error of the field is rough"));
  }
}
