package org.gibbsblocks.core.ising.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FrequencyTest {
  static Stream<IsingFitOptions> options() {
    return Stream.concat(
        Stream.of(Estimator.values()).map(IsingFitOptions::of),
        Stream.of(Estimator.EXACT, Estimator.PSEUDO_LIKELIHOOD)
            .map(estimator -> Study.penalised(estimator, Penalty.LASSO)));
  }

  @ParameterizedTest
  @MethodSource("options")
  void frequenciesGiveTheFitOfTheRepeatedSamples(IsingFitOptions options) {
    Study study = Study.items(3);
    List<byte[]> patterns =
        Study.withMissing(study.draw(80, 1, 0.2, 0, -0.2, 0.4, 0, 0.2), 0.1, RandomStreams.of(1));
    long[] frequencies = LongStream.range(0, patterns.size()).map(k -> k % 5).toArray();
    List<byte[]> repeated = new ArrayList<>();
    for (int k = 0; k < frequencies.length; k++) {
      Stream.generate(patterns.get(k)::clone).limit(frequencies[k]).forEach(repeated::add);
    }
    Cohort counted = new Cohort(study.family(), patterns, frequencies, study.fixed, site -> "");

    Fit fit = IsingFitter.fit(study.pooled(List.of(counted)), options, Run.serial());

    Fit expected = study.fit(repeated, options);
    assertEquals(expected.estimates(), fit.estimates());
    assertEquals(expected.objective(), fit.objective());
    assertEquals(expected.penaltyWeight(), fit.penaltyWeight());
    assertEquals(expected.independence(), fit.independence());
    assertEquals(expected.logLikelihood().orElseThrow(), fit.logLikelihood().orElseThrow(), 1e-10);
  }
}
