package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LeftOutSitesTest {
  private static final Study MAP =
      Study.lattice(50, 50).field().covariate("x", Math::sin).coupling();
  private static final byte[] WHOLE = MAP.draw(1, 1, 0, 0.2, 0.2).get(0);
  private static final byte[] SPARSE =
      Study.withMissing(List.of(WHOLE), 0.85, RandomStreams.of(1)).get(0);

  @ParameterizedTest
  @EnumSource(names = {"PSEUDO_LIKELIHOOD", "CODING"})
  void aMapThatIsMostlyMissingIsRefusedForThat(Estimator estimator) {
    String message = assertThrows(Refusal.class, () -> fit(SPARSE, estimator)).getMessage();

    assertTrue(
        message.matches("Too many values are missing.*|.*neighbours are all observed.*"), message);
  }

  @ParameterizedTest
  @EnumSource(names = {"PSEUDO_LIKELIHOOD", "CODING"})
  void aFitWithoutMostSitesSaysSo(Estimator estimator) {
    byte[] threeWholeRows =
        Study.sample(IntStream.range(0, 2500).map(k -> k < 150 ? WHOLE[k] : SPARSE[k]).toArray());

    String warning = fit(threeWholeRows, estimator).warnings().get(0);

    assertTrue(warning.matches(".* observed sites as neighbours only.*monte-carlo.*"), warning);
  }

  private static Fit fit(byte[] sample, Estimator estimator) {
    return IsingFitter.estimate(
        MAP.pooled(List.of(MAP.cohort(List.of(sample)))),
        IsingFitOptions.of(estimator),
        Run.serial());
  }
}
