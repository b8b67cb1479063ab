package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Threads, order, cancelling and limits. */
class FitRunTest {
  private static final Study STUDY = Study.lattice(4, 60).field().coupling();
  private static final List<byte[]> SAMPLES =
      Study.withMissing(STUDY.draw(40, 1, 0.1, 0.2), 0.02, RandomStreams.of(1));

  @ParameterizedTest
  @EnumSource(names = "NODEWISE", mode = EnumSource.Mode.EXCLUDE)
  void aFitDependsNeitherOnThreadsNorOnTheOrderOfSamples(Estimator estimator) {
    List<byte[]> reversed = new ArrayList<>(SAMPLES);
    Collections.reverse(reversed);
    Observations data = STUDY.pooled(List.of(STUDY.cohort(reversed)));
    Fit threaded =
        Run.with(
            3, Monitor.SILENT, run -> IsingFitter.fit(data, IsingFitOptions.of(estimator), run));
    assertEquals(STUDY.fit(SAMPLES, estimator).estimates(), threaded.estimates());
  }

  @ParameterizedTest
  @EnumSource(names = "NODEWISE", mode = EnumSource.Mode.EXCLUDE)
  void aFitCanBeCancelledOnTheWay(Estimator estimator) {
    AtomicInteger reports = new AtomicInteger();
    Monitor monitor =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return reports.get() > 8;
          }

          @Override
          public void progress(double fraction, String message) {
            assertFalse(message.isBlank());
            reports.incrementAndGet();
          }
        };
    Observations data = STUDY.pooled(List.of(STUDY.cohort(SAMPLES)));
    assertThrows(
        CancellationException.class,
        () ->
            Run.with(1, monitor, run -> IsingFitter.fit(data, IsingFitOptions.of(estimator), run)));
  }

  @Test
  void sitesBesideAGapThatIsTooWideAreLeftOutWithAWarning() {
    Study study = Study.lattice(50, 50).field().coupling();
    byte[] sample = study.draw(1, 1, 0.1, 0.2).get(0);
    Arrays.fill(sample, 0, 40 * 50, (byte) -1);
    Fit fit = study.fit(List.of(sample), Estimator.PSEUDO_LIKELIHOOD);
    assertTrue(fit.warnings().get(0).contains("50 observed sites as neighbours only"));
    SiteLaws laws =
        ModelEvaluation.of(study.cohort(List.of(sample)), fit.parameters())
            .conditionals(0, Run.serial());
    assertFalse(laws.isKnown(0) || laws.isKnown(40 * 50));
    assertTrue(laws.isKnown(41 * 50));
  }

  @Test
  void aModelWithMoreTermsThanAFitMayHaveIsStillEvaluated() {
    Study shared = Study.lattice(2, 1200).field().coupling();
    Study own = Study.lattice(2, 1200).ownFields().ownCouplings();
    List<byte[]> sample = shared.draw(1, 1, 0.2, 0.2);
    double[] values = new double[own.size()];
    Arrays.fill(values, 0.2);
    ModelEvaluation many = ModelEvaluation.of(own.cohort(sample), values);
    ModelEvaluation few = ModelEvaluation.of(shared.cohort(sample), new double[] {0.2, 0.2});
    Run run = Run.serial();
    assertEquals(few.scores(run).logLikelihood(), many.scores(run).logLikelihood(), 1e-8);
    assertArrayEquals(
        few.conditionals(0, run).probabilities(), many.conditionals(0, run).probabilities(), 1e-12);
  }
}
