package org.gibbsblocks.tables.chain.learner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.learn.ProbabilityEstimate;
import org.gibbsblocks.core.run.Monitor;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.sampler.ChainSamplerNode;
import org.junit.jupiter.api.Test;

class HiddenLearnerTest {
  private static Trial of(List<String> lines) {
    return Trial.of(new ChainLearnerNode())
        .table(LearnerSettings.SEQUENCES, lines.toArray(String[]::new))
        .set("kind", "hidden");
  }

  /** Readings of a level that stays with probability 0.9, and else moves to the next. */
  private static List<String> readings(long seed, int length, double noise, double... levels) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>(List.of("Position,Reading"));
    for (int t = 1, state = 0; t <= length; t++) {
      state = random.nextDouble() < 0.9 ? state : (state + 1) % levels.length;
      lines.add(t + "," + (levels[state] + noise * random.nextGaussian()));
    }
    return lines;
  }

  @Test
  void likelihoodPosteriorsAndBestPathAreThoseOfEnumeration() {
    Random random = new Random(3);
    List<String> words = Learning.random(random, 3, 25, () -> 2 + random.nextInt(5), 0.1);
    words.replaceAll(word -> "c" + word);
    Ran ran = Learning.of("hidden", words).set("hidden-states", "2").run();
    double[] chain = ran.numbers("potentials", "Probability");
    double[] emits = ran.numbers("emissions", "Probability");
    double[] posteriors = ran.numbers("states", "Probability");
    List<String> marks = ran.texts("states", "On best path");
    double logLikelihood = 0;
    int row = 0;
    for (String word : words) {
      double[] joint = new double[1 << word.length()];
      Arrays.fill(joint, 1);
      int marked = 0;
      for (int t = 0; t < word.length(); t++) {
        marked |= marks.get(row + 2 * t + 1).equals("true") ? 1 << t : 0;
        for (int path = 0; path < joint.length; path++) {
          int state = path >> t & 1;
          joint[path] *= chain[t == 0 ? state : 2 + 2 * (path >> (t - 1) & 1) + state];
          joint[path] *= word.charAt(t) == '_' ? 1 : emits[3 * state + word.charAt(t) - 'a'];
        }
      }
      double total = Arrays.stream(joint).sum();
      logLikelihood += Math.log(total);
      assertThat(joint[marked] / Arrays.stream(joint).max().orElseThrow())
          .isCloseTo(1, within(1e-9));
      for (int t = 0; t < word.length(); t++, row += 2) {
        int bit = 1 << t;
        double second =
            IntStream.range(0, joint.length)
                .filter(path -> (path & bit) > 0)
                .mapToDouble(path -> joint[path])
                .sum();
        assertThat(posteriors[row + 1]).isCloseTo(second / total, within(1e-9));
      }
    }
    assertThat(ran.figure("Log-likelihood")).isCloseTo(logLikelihood, within(1e-9));
    assertThat(
            Trial.of(new ChainSamplerNode())
                .table(ChainSettings.POTENTIALS, ran.table("potentials"))
                .run()
                .figure("States"))
        .isEqualTo(2);
  }

  @Test
  void bicFindsThreeLevelsWhateverTheThreads() {
    Trial trial = of(readings(1, 600, 1, 100, 104, 110)).set("restarts", "6");
    Ran ran = trial.run();
    assertThat(ran.numbers("emissions", "Mean"))
        .containsExactly(new double[] {100, 104, 110}, within(0.25));
    assertThat(ran.numbers("emissions", "Standard deviation"))
        .containsExactly(new double[] {1, 1, 1}, within(0.2));
    assertThat(ran.numbers("selection", "Hidden states")).containsExactly(1, 2, 3, 4);
    assertThat(trial.threads(2).run().lines("potentials")).isEqualTo(ran.lines("potentials"));
  }

  @Test
  void aLongSequenceIsSearchedInPiecesAndShowsProgressThroughout() {
    Map<String, Set<Double>> shown = new ConcurrentHashMap<>();
    Monitor monitor =
        new Monitor() {
          @Override
          public boolean isCancelled() {
            return false;
          }

          @Override
          public void progress(double fraction, String message) {
            shown
                .computeIfAbsent(message.split(" ", 2)[0], word -> ConcurrentHashMap.newKeySet())
                .add(fraction);
          }
        };
    Ran ran = of(readings(4, 60_000, 1, 0, 2, 5)).set("hidden-states", "3").threads(1).run(monitor);

    assertThat(ran.numbers("emissions", "Mean"))
        .containsExactly(new double[] {0, 2, 5}, within(0.04));
    assertThat(shown.get("Trying")).hasSize(16);
    assertThat(shown.get("Improving")).hasSize(3);
    assertThat(shown.get("Writing")).hasSizeGreaterThan(10);
  }

  @Test
  void oneStateIsAPlainGaussian() {
    Ran ran =
        of(List.of("Reading", "1.5", "NA", "3.5", "2.5", "2.5")).set("hidden-states", "1").run();
    assertThat(ran.figure("Log-likelihood")).isCloseTo(-2 * Math.log(Math.PI) - 2, within(1e-12));
  }

  @Test
  void intervalsAllowForTheStatesBeingUnseen() {
    int covered = 0;
    int wider = 0;
    for (int seed = 0; seed < 40; seed++) {
      Ran ran =
          of(readings(seed, 500, 1, 0, 1.5)).set("hidden-states", "2").set("restarts", "1").run();
      double lower = ran.numbers("potentials", "Lower")[2];
      double upper = ran.numbers("potentials", "Upper")[2];
      double[] counts = ran.numbers("potentials", "Count");
      ProbabilityEstimate naive =
          ProbabilityEstimate.of(
              ran.numbers("potentials", "Probability")[2], 0, counts[2] + counts[3]);
      covered += lower < 0.9 && 0.9 < upper ? 1 : 0;
      wider += upper - lower > 1.2 * (naive.upper() - naive.lower()) ? 1 : 0;
    }
    assertThat(covered).isGreaterThanOrEqualTo(35);
    assertThat(wider).isEqualTo(40);
  }

  @Test
  void aCodeAmongMeasurementsIsNoLevel() {
    List<String> lines = readings(2, 100, 1, 0, 5);
    lines.add("101,-9999");
    assertThatThrownBy(of(lines)::run).hasMessageContaining("missing-values");
    assertThat(of(lines).set("missing-values", "-9999").run().figure("Hidden states")).isEqualTo(2);
    assertThatThrownBy(of(lines).set("kind", "markov")::run).hasMessageContaining("measurements");
  }
}
