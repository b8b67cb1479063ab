package org.gibbsblocks.tables.chain.learner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.sampler.ChainSamplerNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkovLearnerTest {
  private static Trial of(String... words) {
    return Learning.of("markov", List.of(words));
  }

  private static Trial table(String... lines) {
    return Trial.of(new ChainLearnerNode()).table(LearnerSettings.SEQUENCES, lines);
  }

  @Test
  void theEstimatesAreSharesOfCounts() {
    Ran ran = of("aaab", "abab", "bb").set("order", "1").run();
    assertThat(ran.numbers("potentials", "Count")).containsExactly(2, 1, 2, 3, 1, 1);
    assertThat(ran.numbers("potentials", "Probability"))
        .containsExactly(new double[] {2 / 3.0, 1 / 3.0, 0.4, 0.6, 0.5, 0.5}, within(1e-15));
    double log = Math.log(4 / 27.0 * 0.16 * 0.216 * 0.25);
    assertThat(ran.figure("Log-likelihood")).isCloseTo(log, within(1e-13));
    assertThat(ran.figure("BIC")).isCloseTo(-2 * log + 3 * Math.log(10), within(1e-12));
    // R's prop.test(2, 5, correct = FALSE).
    assertThat(ran.numbers("potentials", "Lower")[2]).isCloseTo(0.1176208, within(1e-7));
    assertThat(ran.numbers("potentials", "Upper")[2]).isCloseTo(0.7692757, within(1e-7));
    assertThat(
            of("aab")
                .set("order", "1")
                .set("pseudo-count", "1")
                .run()
                .numbers("potentials", "Probability"))
        .containsExactly(2 / 3.0, 1 / 3.0, 0.5, 0.5, 0.5, 0.5);
  }

  @Test
  void theNormaliserGivesTheSameLikelihoodAtAnyOrderWithGapsAndUnequalLengths() {
    Random random = new Random(1);
    for (int trial = 0; trial < 24; trial++) {
      List<String> words =
          new ArrayList<>(
              Learning.random(
                  random, 2 + trial % 2, 12, () -> 1 + random.nextInt(7), trial % 3 * 0.1));
      words.add("abbab");
      Ran ran =
          Learning.of("markov", words)
              .set("order", "" + trial / 6)
              .set("pseudo-count", trial % 5 == 0 ? "0.5" : "0")
              .run();
      assertThat(Learning.scored(ran, words))
          .as("%s", words)
          .isCloseTo(ran.figure("Log-likelihood"), within(1e-9));
    }
  }

  @Test
  void withGapsNoChainOnAGridDoesBetter() {
    List<String> words = List.of("a_ab", "_bb_a", "aa__b", "ba_aa", "abb");
    double best = Double.NEGATIVE_INFINITY;
    for (int cell = 0; cell < 41 * 41 * 41; cell++) {
      double[] toA = {cell % 41 / 40.0, cell / 41 % 41 / 40.0, cell / 41 / 41 % 41 / 40.0};
      best =
          Math.max(
              best,
              words.stream().mapToDouble(word -> Math.log(probability(word, 0, 2, toA))).sum());
    }
    assertThat(Learning.of("markov", words).set("order", "1").run().figure("Log-likelihood"))
        .isBetween(best, best + 0.01);
  }

  private static double probability(String word, int t, int previous, double[] toA) {
    if (t == word.length()) {
      return 1;
    }
    return (word.charAt(t) == 'b' ? 0 : toA[previous] * probability(word, t + 1, 0, toA))
        + (word.charAt(t) == 'a' ? 0 : (1 - toA[previous]) * probability(word, t + 1, 1, toA));
  }

  @Test
  void bicFindsALagThatLowerOrdersDoNotHintAt() {
    Random random = new Random(2);
    StringBuilder word = new StringBuilder("abab");
    while (word.length() < 600) {
      word.append(
          random.nextInt(5) == 0
              ? (char) ('a' + random.nextInt(2))
              : word.charAt(word.length() - 4));
    }
    Ran ran = of(word.toString()).run();
    assertThat(ran.figure("Order")).isEqualTo(4);
    assertThat(ran.numbers("selection", "Positions")).containsOnly(595);
    Ran sampled =
        Trial.of(new ChainSamplerNode())
            .table(ChainSettings.POTENTIALS, ran.table("potentials"))
            .run();
    assertThat(sampled.texts("sequences", "State")).hasSize(600).startsWith("a", "b", "a", "b");
  }

  @Test
  void aStateThatIsNeverLeftLastsEvenThroughGaps() {
    Ran ran = of("aabd", "ab_ad", "bd", "a_b").set("order", "1").run();
    assertThat(ran.numbers("potentials", "Probability")).endsWith(0, 0, 1);
    assertThat(ran.report().warnings()).singleElement().asString().contains("\"d\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"markov", "gibbs", "hidden"})
  void oneSequenceOfOnePositionIsCertain(String kind) {
    Ran ran = Learning.of(kind, List.of("a")).run();
    assertThat(ran.figure("Log-likelihood")).isZero();
    assertThat(ran.report().warnings().get(0)).contains("one position");
  }

  @ParameterizedTest
  @ValueSource(strings = {"markov", "gibbs", "hidden"})
  void aFrequencyCountsAsRepeats(String kind) {
    Ran wide =
        table("t1,t2,t3,t4,Count", "a,a,b,b,3", "b,a,,a,2", "a,b,a,,1", "c,c,c,c,0", "b,b,b,a,1")
            .set("kind", kind)
            .run();
    Ran repeated =
        Learning.of(kind, List.of("aabb", "aabb", "aabb", "ba_a", "ba_a", "aba", "bbba")).run();
    assertThat(wide.figure("BIC")).isCloseTo(repeated.figure("BIC"), within(1e-6));
  }

  @Test
  void aLearntMarkovChainScoresLongerSequences() {
    Ran ran = of("aab", "aba").set("order", "1").run();
    assertThat(Learning.scored(ran, List.of("ababab")))
        .isCloseTo(3 * Math.log(2 / 3.0), within(1e-13));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          missing-values | State;1;2;3;-9999;2
          missing-values | State;1;2;.;2
          number each sequence's positions | Year,State;2000,a;2005,b;2010,a
          number each sequence's positions | Time,State;1,a;2,b;1000000000,a
          frequency-column | t1,t2,weight;a,b,0.7
          the same in all rows | Position,State,Count;1,a,2;2,b,3
          no observed state | Position,State;1,NA
          """)
  void whatCannotBeLearntFromIsNamed(String problem, String lines) {
    assertThatThrownBy(table(lines.split(";"))::run)
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(problem);
  }
}
