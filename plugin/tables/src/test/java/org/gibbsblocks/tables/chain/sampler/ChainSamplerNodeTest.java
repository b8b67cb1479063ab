package org.gibbsblocks.tables.chain.sampler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.math3.distribution.ChiSquaredDistribution;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.SmallChain;
import org.gibbsblocks.tables.chain.normaliser.ChainNormaliserNode;
import org.junit.jupiter.api.Test;

class ChainSamplerNodeTest {
  private static final int SAMPLES = 4000;
  private static final String[] WEATHER = {
    "From,To,Probability", "dry,dry,0.8", "dry,wet,0.2", "wet,dry,0.5", "wet,wet,0.5"
  };

  private static Trial weather() {
    return Trial.of(new ChainSamplerNode())
        .table(ChainSettings.POTENTIALS, WEATHER)
        .set("length", "30");
  }

  /** Each chain has a false-alarm rate of about 1e-6, so the test has 1e-4. */
  @Property(tries = 100, seed = "7", shrinking = ShrinkingMode.OFF)
  void wholeSequencesFollowTheLaw(@ForAll Random random) {
    SmallChain chain = new SmallChain(random);
    Trial trial = chain.trial(new ChainSamplerNode()).set("samples", "" + SAMPLES);
    if (chain.paths().isEmpty()) {
      assertThatThrownBy(trial::run).hasMessageContaining("no allowed path");
      return;
    }
    Ran ran = trial.set("seed", "" + random.nextLong()).run();
    assertThat(ran.figure("Log Z"))
        .isCloseTo(chain.logZ(), within(1e-10 + 1e-14 * Math.abs(chain.logZ())));
    int[] states =
        Arrays.stream(ran.numbers("sequences", "State")).mapToInt(z -> (int) z).toArray();
    Map<String, Integer> counts = new HashMap<>();
    for (int start = 0; start < states.length; start += chain.length) {
      counts.merge(key(states, start, chain.length), 1, Integer::sum);
    }
    double[] logs = chain.logProbabilities();
    double statistic = 0;
    int cells = 0;
    double expected = 0;
    double seen = 0;
    double left = SAMPLES;
    for (int i = 0; i < logs.length; i++) {
      Integer count = counts.remove(key(chain.paths().get(i).z(), 1, chain.length));
      seen += count == null ? 0 : count;
      expected += SAMPLES * Math.exp(logs[i]);
      if ((expected >= 20 && left - expected >= 20) || i == logs.length - 1) {
        statistic += (seen - expected) * (seen - expected) / expected;
        cells++;
        left -= expected;
        expected = 0;
        seen = 0;
      }
    }
    assertThat(counts).as("forbidden sequences").isEmpty();
    if (cells > 1) {
      assertThat(new ChiSquaredDistribution(cells - 1).cumulativeProbability(statistic))
          .as("%s", chain)
          .isLessThan(1 - 1e-6);
    }
  }

  private static String key(int[] states, int start, int length) {
    return Arrays.toString(Arrays.copyOfRange(states, start, start + length));
  }

  @Test
  void aSampleDependsOnTheSeedAndItsNumberAlone() {
    List<String> five = weather().set("samples", "5").run().lines("sequences");
    List<String> lastTwo =
        weather().set("samples", "2").set("first-sample", "4").threads(2).run().lines("sequences");
    assertThat(lastTwo.subList(1, 61)).isEqualTo(five.subList(91, 151));
    assertThat(weather().set("samples", "5").set("seed", "2").run().lines("sequences"))
        .isNotEqualTo(five);
  }

  @Test
  void samplesAreScoredAsTheyAre() {
    Ran drawn = weather().set("samples", "3").set("first-position", "1990").run();
    Ran scored =
        Trial.of(new ChainNormaliserNode())
            .table(ChainSettings.POTENTIALS, WEATHER)
            .table(ChainNormaliserNode.SEQUENCES, drawn.table("sequences"))
            .run();
    List<String> states = drawn.texts("sequences", "State");
    assertThat(scored.texts("scores", "State")).isEqualTo(states);
    assertThat(scored.report().warnings()).singleElement().asString().contains("1990 to 2019");
    double log = Math.log(0.5);
    for (int t = 1; t < 30; t++) {
      boolean stays = states.get(t).equals(states.get(t - 1));
      log += Math.log(states.get(t - 1).equals("wet") ? 0.5 : stays ? 0.8 : 0.2);
    }
    assertThat(scored.numbers("scores", "Log prefix probability")[29])
        .isCloseTo(log, within(1e-12));
  }

  @Test
  void moreThanABillionRowsAreRefused() {
    assertThatThrownBy(weather().set("length", "1e15")::run)
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("the limit is a billion");
  }
}
