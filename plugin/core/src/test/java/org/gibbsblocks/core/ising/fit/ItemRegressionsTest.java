package org.gibbsblocks.core.ising.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.items.ItemEstimator;
import org.gibbsblocks.core.ising.fit.items.ItemTerms;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The quick regressions of a questionnaire against Newton's method on all parameters. */
class ItemRegressionsTest {
  private static final int ITEMS = 5;

  static Stream<Spins> spins() {
    return Stream.of(Spins.PLUS_MINUS, Spins.ZERO_ONE, Spins.potts(2), Spins.ordinal(4));
  }

  @ParameterizedTest
  @MethodSource("spins")
  void theyReachTheSameMaximumWithEachPenalty(Spins spins) {
    Study study = study(spins);
    List<byte[]> samples = study.draw(400, 1, truth(study));
    for (IsingFitOptions options :
        List.of(
            IsingFitOptions.of(Estimator.PSEUDO_LIKELIHOOD),
            Study.penalised(Estimator.PSEUDO_LIKELIHOOD, Penalty.RIDGE, 20),
            Study.penalised(Estimator.PSEUDO_LIKELIHOOD, Penalty.LASSO, 15),
            Study.penalised(Estimator.PSEUDO_LIKELIHOOD, Penalty.LASSO))) {
      Fit plain = study.fit(samples, options);
      Fit quick = quick(study, samples, options, 1);

      assertThat(quick.parameters()).containsExactly(plain.parameters(), within(1e-4));
      assertThat(quick.objective().orElseThrow())
          .isCloseTo(plain.objective().orElseThrow(), within(1e-5));
      assertThat(quick.freeParameters()).isEqualTo(plain.freeParameters());
    }
  }

  @Test
  void drawnAnswersGiveNearlyTheEstimatesOfSummedOnesOnAnyThreads() {
    Study study = study(Spins.PLUS_MINUS);
    List<byte[]> samples =
        Study.withMissing(study.draw(4000, 2, truth(study)), 0.25, RandomStreams.of(3));
    IsingFitOptions options = IsingFitOptions.of(Estimator.PSEUDO_LIKELIHOOD);
    Fit summed = study.fit(samples, options);
    double[] drawn = quick(study, samples, options, 1).parameters();

    for (int k = 0; k < drawn.length; k++) {
      assertThat(drawn[k]).isCloseTo(summed.parameters()[k], within(Study.error(summed, k)));
    }
    assertThat(quick(study, samples, options, 3).parameters()).containsExactly(drawn);
  }

  @Test
  void nodewiseWithoutAWeightIsTheMeanOfTwoRegressions() {
    Study study = study(Spins.ordinal(3));
    List<byte[]> samples = study.draw(500, 4, truth(study));
    double[] nodewise =
        study.fit(samples, Study.penalised(Estimator.NODEWISE, Penalty.LASSO, 0)).parameters();
    double[] coding = study.fit(samples, Estimator.CODING).parameters();

    assertThat(couplings(nodewise)).containsExactly(couplings(coding), within(1e-4));
  }

  @ParameterizedTest
  @EnumSource(names = {"EXACT", "PSEUDO_LIKELIHOOD", "NODEWISE"})
  void aRefitIsTheFitOfTheResampleWhateverLevelsItLacks(Estimator estimator) {
    Study study = study(Spins.ordinal(3));
    List<byte[]> samples = study.draw(600, 5, truth(study));
    Refitter refitter = refitter(study, samples, estimator);
    long[] frequencies = new Random(6).longs(samples.size(), 0, 3).toArray();
    Arrays.setAll(frequencies, k -> samples.get(k)[1] == 2 ? 0 : frequencies[k]);
    List<byte[]> resample =
        IntStream.range(0, samples.size())
            .boxed()
            .flatMap(k -> Stream.generate(() -> samples.get(k)).limit(frequencies[k]))
            .toList();
    double[] refit = refitter.refit(frequencies, Run.serial()).parameters();

    assertThat(refit).containsExactly(study.fit(resample, estimator).parameters(), within(1e-4));
    assertThat(refit[3]).isEqualTo(Spins.NEVER);
  }

  @ParameterizedTest
  @EnumSource(names = {"EXACT", "PSEUDO_LIKELIHOOD", "NODEWISE"})
  void anItemThatIsConstantInAResampleIsCountedAndLeftAlone(Estimator estimator) {
    Study study = study(Spins.PLUS_MINUS);
    List<byte[]> samples = study.draw(800, 7, truth(study));
    long[] firstIsYes = samples.stream().mapToLong(sample -> sample[0]).toArray();
    Refitter.Refit refit = refitter(study, samples, estimator).refit(firstIsYes, Run.serial());
    List<byte[]> rest =
        samples.stream()
            .filter(sample -> sample[0] == 1)
            .map(sample -> Arrays.copyOfRange(sample, 1, ITEMS))
            .toList();
    double[] alone = Study.items(ITEMS - 1).fit(rest, estimator).parameters();

    assertThat(refit.constantItems()).isEqualTo(1);
    assertThat(Arrays.copyOf(couplings(refit.parameters()), ITEMS - 1)).containsOnly(0);
    assertThat(Arrays.copyOfRange(couplings(refit.parameters()), ITEMS - 1, 10))
        .containsExactly(Arrays.copyOfRange(alone, ITEMS - 1, 10), within(1e-4));
  }

  @Test
  void anEmptyCellIsRefusedByItsCoupling() {
    Study study = study(Spins.PLUS_MINUS);
    List<byte[]> samples =
        study.draw(500, 8, truth(study)).stream()
            .filter(sample -> sample[0] + sample[2] < 2)
            .toList();

    assertThatThrownBy(
            () -> quick(study, samples, IsingFitOptions.of(Estimator.PSEUDO_LIKELIHOOD), 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("No finite estimate", "the coupling 0-2");
  }

  @Test
  void theIntervalsOfALongQuestionnaireCoverAtTheirRate() {
    Study study = Study.items(30);
    double[] truth =
        IntStream.range(0, study.size())
            .mapToDouble(k -> k < 30 || k % 9 == 0 ? 0.3 * Math.sin(k) : 0)
            .toArray();
    Fit fit =
        study.fit(
            Study.withMissing(study.draw(1500, 9, truth), 0.01, RandomStreams.of(9)),
            Estimator.PSEUDO_LIKELIHOOD);
    double[] squares =
        IntStream.range(0, truth.length)
            .mapToDouble(k -> Math.pow((fit.parameters()[k] - truth[k]) / Study.error(fit, k), 2))
            .toArray();

    assertThat(Arrays.stream(squares).average().orElseThrow()).isBetween(0.8, 1.2);
    assertThat(
            Arrays.stream(squares).filter(square -> square < 3.84).count() / (double) truth.length)
        .isBetween(0.92, 0.98);
  }

  private static Study study(Spins spins) {
    return new Study(Graph.complete(ITEMS), spins).ownFields().ownCouplings();
  }

  private static double[] truth(Study study) {
    double size = study.spins.states() > 2 || study.spins.equals(Spins.PLUS_MINUS) ? 0.35 : 1.2;
    return IntStream.range(0, study.size())
        .mapToDouble(k -> k % 3 == 0 ? 0 : size * Math.sin(2 * k))
        .toArray();
  }

  private static double[] couplings(double[] parameters) {
    return Arrays.copyOfRange(parameters, parameters.length - 10, parameters.length);
  }

  private static Refitter refitter(Study study, List<byte[]> samples, Estimator estimator) {
    return Refitter.of(
        study.pooled(List.of(study.cohort(samples))),
        IsingFitOptions.of(estimator),
        study.fit(samples, estimator).parameters());
  }

  private static Fit quick(
      Study study, List<byte[]> samples, IsingFitOptions options, int threads) {
    Observations data = study.pooled(List.of(study.cohort(samples)));
    return Run.with(
        threads,
        Monitor.SILENT,
        new ItemEstimator(data, ItemTerms.of(data).orElseThrow(), options)::fit);
  }
}
