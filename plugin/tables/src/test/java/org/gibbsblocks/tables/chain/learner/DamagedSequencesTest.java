package org.gibbsblocks.tables.chain.learner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.chain.sampler.ChainSamplerNode;
import org.junit.jupiter.api.Test;

/** Tiny and damaged tables give a chain that the other nodes take, or a message. */
class DamagedSequencesTest {
  private static final List<String> DAMAGE =
      List.of("", "NA", ".", "-1", "0", "7", "2.5", "1e308", "Infinity", "a > b", "\"", "true");

  @Test
  void theOutcomeIsAChainOrAMessage() {
    Random random = new Random(5);
    int fitted = 0;
    for (int round = 0; round < 300; round++) {
      String kind = List.of("markov", "gibbs", "hidden").get(round % 3);
      List<String> words =
          Learning.random(
              random,
              1 + random.nextInt(3),
              1 + random.nextInt(5),
              () -> 1 + random.nextInt(6),
              round % 2 * 0.2);
      String[] lines = Learning.lines(words);
      if (random.nextInt(3) == 0) {
        int row = 1 + random.nextInt(lines.length - 1);
        String[] cells = lines[row].split(",", -1);
        cells[random.nextInt(3)] = DAMAGE.get(random.nextInt(DAMAGE.size()));
        lines[row] = String.join(",", cells);
      }
      Trial trial =
          Trial.of(new ChainLearnerNode())
              .table(LearnerSettings.SEQUENCES, lines)
              .set("kind", kind)
              .set("order", random.nextBoolean() ? "" : "" + random.nextInt(4))
              .set("cyclic", "" + (random.nextInt(3) == 0))
              .set("theta", random.nextInt(3) == 0 ? "per-position" : "shared")
              .set("restarts", "2");
      Ran ran;
      try {
        ran = trial.run();
      } catch (Refusal refusal) {
        assertThat(refusal.getMessage()).endsWith(".").doesNotContain("null", "NaN");
        continue;
      }
      fitted++;
      assertThat(ran.figure("Log-likelihood")).as("%s", List.of(lines)).isFinite().isLessThan(1e-9);
      Trial sampler =
          Trial.of(new ChainSamplerNode()).table(ChainSettings.POTENTIALS, ran.table("potentials"));
      assertThat(sampler.run().figure("Length")).isEqualTo(ran.numbers("potentials", "Length")[0]);
    }
    assertThat(fitted).isGreaterThan(150);
  }
}
