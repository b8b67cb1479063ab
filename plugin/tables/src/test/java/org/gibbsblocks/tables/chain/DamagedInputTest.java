package org.gibbsblocks.tables.chain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.Trial.Ran;
import org.gibbsblocks.tables.chain.normaliser.ChainNormaliserNode;
import org.gibbsblocks.tables.chain.sampler.ChainSamplerNode;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.Setting;

/** Damaged tables and settings give a law or a message; anything else that is thrown fails. */
class DamagedInputTest {
  private static final List<String> DAMAGE =
      List.of(
          "",
          " ",
          "NA",
          "NaN",
          "Infinity",
          "-Infinity",
          "-1",
          "0",
          "1",
          "2",
          "2.5",
          "7",
          "1e308",
          "-1e308",
          "1e-320",
          "9e18",
          "true",
          "</script><b>",
          "日本",
          "State",
          "Weight",
          "Lag",
          "enumeration",
          "diagonalisation",
          "weights");

  @Property(tries = 1000, seed = "6", shrinking = ShrinkingMode.OFF)
  void theOutcomeIsALawOrAMessage(@ForAll Random random, @ForAll boolean sampling) {
    SmallChain chain = new SmallChain(random);
    NodeDefinition node = sampling ? new ChainSamplerNode() : new ChainNormaliserNode();
    Trial trial = chain.trial(node);
    try {
      trial.table(ChainSettings.POTENTIALS, damage(chain.lines(), random));
      if (!sampling && random.nextBoolean()) {
        List<String> lines =
            List.of("Sequence,Position,State", "a,1,0", "b," + chain.length + ",0");
        trial.table(ChainNormaliserNode.SEQUENCES, damage(lines, random));
      }
      if (random.nextBoolean()) {
        Setting<?> setting = node.settings().get(random.nextInt(node.settings().size()));
        trial.set(setting.key(), DAMAGE.get(random.nextInt(DAMAGE.size())));
      }
      check(trial.run(), sampling);
      Statistics.collect("ran");
    } catch (Refusal refusal) {
      assertThat(refusal.getMessage()).endsWith(".").doesNotContain("null", "Exception");
      Statistics.collect("refused");
    }
    Statistics.coverage(coverage -> coverage.check("ran").percentage(share -> share > 20));
  }

  private static void check(Ran ran, boolean sampling) {
    assertThat(ran.figure("Log Z")).isFinite();
    if (!sampling) {
      double[] marginals = ran.numbers("marginals", "Probability");
      assertThat(Arrays.stream(marginals).limit((long) ran.figure("States")).sum())
          .isCloseTo(1, within(1e-12));
      assertThat(ran.figure("Entropy")).isNotNegative();
    }
  }

  private static String[] damage(List<String> clean, Random random) {
    List<String> lines = new ArrayList<>(clean);
    for (int cuts = random.nextInt(3); cuts > 0; cuts--) {
      int row = random.nextInt(lines.size());
      String[] cells = lines.get(row).split(",", -1);
      cells[random.nextInt(cells.length)] = DAMAGE.get(random.nextInt(DAMAGE.size()));
      if (random.nextInt(5) == 0) {
        lines.add(String.join(",", cells));
      } else {
        lines.set(row, String.join(",", cells));
      }
    }
    return lines.toArray(String[]::new);
  }
}
