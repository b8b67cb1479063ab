package org.gibbsblocks.tables.chain.learner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.sampler.ChainSamplerNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GibbsLearnerTest {
  /** The written potentials, with the likelihood that they give by enumeration. */
  private record Enumerated(Ran ran, List<String> words, int states, boolean cyclic) {
    double logLikelihood(double[] values) {
      double[] positions = ran.numbers("potentials", "Position");
      double[] lags = ran.numbers("potentials", "Lag");
      List<String> previous = ran.texts("potentials", "Previous state");
      List<String> state = ran.texts("potentials", "State");
      ToDoubleFunction<String> weight =
          word -> {
            double energy = 0;
            for (int row = 0; row < values.length; row++) {
              for (int t = 0; t < word.length(); t++) {
                int before = t - (int) lags[row];
                boolean holds =
                    word.charAt(t) == state.get(row).charAt(0)
                        && (Double.isNaN(positions[row]) || positions[row] == t + 1)
                        && (Double.isNaN(lags[row])
                            || ((cyclic || before >= 0)
                                && word.charAt(Math.floorMod(before, word.length()))
                                    == previous.get(row).charAt(0)));
                energy += holds ? values[row] : 0;
              }
            }
            return Math.exp(energy);
          };
      Map<String, Double> logs = new HashMap<>();
      Function<String, Double> total =
          word -> Math.log(Learning.completions(word, states).stream().mapToDouble(weight).sum());
      return words.stream()
          .mapToDouble(
              word ->
                  logs.computeIfAbsent(word, total)
                      - logs.computeIfAbsent("_".repeat(word.length()), total))
          .sum();
    }

    double moved(int row, double by, int other, double otherBy) {
      double[] values = ran.numbers("potentials", "Potential");
      values[row] += by;
      values[other] += otherBy;
      return logLikelihood(values);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2, 0, false, shared, auto, 0.1, true",
    "2, 1, false, shared, plain, 0, true",
    "3, 1, false, shared, free, 0.1, false",
    "2, 2, false, shared, free, 0.15, true",
    "2, 2, true, shared, auto, 0.15, false",
    "3, 1, true, shared, auto, 0, false",
    "2, 2, false, per-position, auto, 0.1, false",
    "2, 1, true, per-position, auto, 0, false"
  })
  void theFitIsTheMaximumOfTheEnumeratedLikelihood(
      int states,
      int order,
      boolean cyclic,
      String theta,
      String ends,
      double gaps,
      boolean unequal) {
    Random random = new Random(states + 10 * order);
    List<String> words =
        Learning.random(
            random, states, 80, () -> 7 - states - (unequal ? random.nextInt(3) : 0), gaps);
    Ran ran =
        Learning.of("gibbs", words)
            .set("order", "" + order)
            .set("cyclic", "" + cyclic)
            .set("theta", theta)
            .set("ends", ends)
            .run();
    Enumerated exact = new Enumerated(ran, words, states, cyclic);
    assertThat(exact.moved(0, 0, 0, 0)).isCloseTo(ran.figure("Log-likelihood"), within(1e-9));
    if (!unequal) {
      assertThat(Learning.scored(ran, words)).isCloseTo(ran.figure("Log-likelihood"), within(1e-9));
    }
    double[] errors = ran.numbers("potentials", "Std. error");
    int[] free = IntStream.range(0, errors.length).filter(row -> errors[row] > 0).toArray();
    assertThat(free).hasSize((int) ran.figure("Parameters"));
    double h = 1e-3;
    for (int row : ends.equals("plain") ? free : IntStream.range(0, errors.length).toArray()) {
      assertThat((exact.moved(row, h, 0, 0) - exact.moved(row, -h, 0, 0)) / (2 * h))
          .isCloseTo(0, within(1e-4));
    }
    double[][] information = new double[free.length][free.length];
    for (int i = 0; i < free.length; i++) {
      for (int j = 0; j <= i; j++) {
        double bend =
            exact.moved(free[i], h, free[j], -h)
                + exact.moved(free[i], -h, free[j], h)
                - exact.moved(free[i], h, free[j], h)
                - exact.moved(free[i], -h, free[j], -h);
        information[i][j] = bend / (4 * h * h);
        information[j][i] = information[i][j];
      }
    }
    RealMatrix covariance = MatrixUtils.inverse(MatrixUtils.createRealMatrix(information));
    for (int i = 0; i < free.length; i++) {
      assertThat(errors[free[i]]).isCloseTo(Math.sqrt(covariance.getEntry(i, i)), within(1e-4));
    }
  }

  private static Ran refit(String length, String samples, String... potentials) {
    Ran sampled =
        Trial.of(new ChainSamplerNode())
            .table(ChainSettings.POTENTIALS, potentials)
            .set("length", length)
            .set("samples", samples)
            .run();
    return Trial.of(new ChainLearnerNode())
        .table(LearnerSettings.SEQUENCES, sampled.table("sequences"))
        .set("kind", "gibbs")
        .run();
  }

  @ParameterizedTest
  @CsvSource({"10, 1000", "10000, 1"})
  void thePapersChainIsFoundAgain(String length, String samples) {
    Ran ran = refit(length, samples, "From,To,Potential", ",0,0", ",1,1", "1,1,0.7");
    double[] values = ran.numbers("potentials", "Potential");
    double[] errors = ran.numbers("potentials", "Std. error");
    assertThat(ran.figure("Parameters")).isEqualTo(2);
    assertThat(values[1]).isCloseTo(1, within(3 * errors[1]));
    assertThat(values[5]).isCloseTo(0.7, within(3 * errors[5]));
  }

  @Test
  void endsThatDifferAreFreed() {
    Ran ran = refit("6", "1000", "From,To,Potential", ",0,0", ",1,1", "1,0,-1.5");
    assertThat(ran.texts("summary", "Model")).containsExactly("gibbs, shared, free ends");
  }

  @ParameterizedTest
  @ValueSource(strings = {"abaaa", "a_a_b"})
  void aPairThatNeverOccursIsForbidden(String more) {
    List<String> words = List.of("aabaa", "babaa", "aaaab", "baaba", "aaaaa", more);
    Ran ran = Learning.of("gibbs", words).run();
    assertThat(ran.numbers("potentials", "Potential")).endsWith(Double.NEGATIVE_INFINITY);
    assertThat(ran.report().warnings()).singleElement().asString().contains("\"b\" then \"b\"");
    assertThat(Learning.scored(ran, words)).isCloseTo(ran.figure("Log-likelihood"), within(1e-10));
  }

  @Test
  void gapsDoNotBringTheDeadBack() {
    Ran ran =
        Learning.of("gibbs", List.of("bbb_a", "bbaaa", "b_aaa", "bbbbb", "baa_a", "bb_ba")).run();
    assertThat(ran.numbers("potentials", "Potential")[3]).isEqualTo(Double.NEGATIVE_INFINITY);
  }

  @Test
  void withoutAFiniteMaximumTheCauseIsNamed() {
    // Free ends could make the first state ever more surely a.
    assertThatThrownBy(
            Learning.of("gibbs", List.of("aabb", "abab", "abba")).set("ends", "free")::run)
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("no finite maximum");
  }
}
