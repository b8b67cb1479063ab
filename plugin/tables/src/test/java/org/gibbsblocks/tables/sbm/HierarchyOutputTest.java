package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gibbsblocks.tables.sbm.Fixtures.cliques;
import static org.gibbsblocks.tables.sbm.Fixtures.vem;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gibbsblocks.tables.Trial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** SBM VEM's hierarchy table. */
class HierarchyOutputTest {
  /** Seven cliques of 12; the first three are loosely tied, and so are the other four. */
  @ParameterizedTest
  @ValueSource(strings = {"evidence", "icl"})
  void everyNodeHasItsBlockAndItsGroup(String criterion) {
    List<String> rows = new ArrayList<>(List.of("Source,Target"));
    Random random = new Random(1);
    for (int a = 0; a < 84; a++) {
      for (int b = 0; b < a; b++) {
        if (a / 12 == b / 12 || random.nextDouble() < (a < 36 == b < 36 ? 0.2 : 0.01)) {
          rows.add(a + "," + b);
        }
      }
    }
    Trial.Ran fit = vem(rows.toArray(String[]::new)).set("criterion", criterion).run();
    assertThat(fit.figure("Blocks")).isEqualTo(7);
    double[] nodes = fit.numbers("hierarchy", "Node");
    double[] levels = fit.numbers("hierarchy", "Level");
    double[] blocks = fit.numbers("hierarchy", "Block");
    assertThat(nodes).hasSize(2 * 84);
    for (int node = 0; node < 84; node++) {
      assertThat(new double[] {nodes[2 * node], levels[2 * node], blocks[2 * node]})
          .containsExactly(node, 1, fit.numbers("nodes", "Block")[node]);
      assertThat(new double[] {nodes[2 * node + 1], levels[2 * node + 1], blocks[2 * node + 1]})
          .containsExactly(node, 2, node < 36 ? 2 : 1);
    }
  }

  /** Six cliques in one layer; only the other one ties them into two groups. */
  @Test
  void anyLayerCanShowTheGroups() {
    List<String> rows =
        new ArrayList<>(List.of("Source,Target,Layer", cliques(",a", 12, 12, 12, 12, 12, 12)));
    Random random = new Random(2);
    for (int a = 1; a <= 72; a++) {
      for (int b = a + 1; b <= 72; b++) {
        if (random.nextDouble() < (a <= 36 == b <= 36 ? 0.4 : 0.02)) {
          rows.add(a + "," + b + ",b");
        }
      }
    }
    double[] blocks = vem(rows.toArray(String[]::new)).run().numbers("hierarchy", "Block");
    assertThat(blocks).hasSize(2 * 72);
    for (int node = 0; node < 72; node++) {
      assertThat(blocks[2 * node + 1]).isEqualTo(node < 36 ? 1 : 2);
    }
  }

  @Test
  void blocksWithoutGroupsAreTheOnlyLevel() {
    Trial.Ran fit = vem("Source,Target", cliques("", 6, 7, 8, 9, 10, 11)).run();
    assertThat(fit.numbers("hierarchy", "Level")).containsOnly(1);
    assertThat(fit.texts("hierarchy", "Block")).isEqualTo(fit.texts("nodes", "Block"));
  }
}
