package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.sbm.Fixtures.assertRefused;
import static org.gibbsblocks.tables.sbm.Fixtures.cliques;
import static org.gibbsblocks.tables.sbm.Fixtures.vem;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ordinary networks at the edge of the model, and the settings that steer a fit. */
class VemCasesTest {
  private static final String ENDS = "Source,Target";
  private static final String WEIGHTED = "Source,Target,Weight";

  @Test
  void noEdges() {
    Trial.Ran fit = vem(ENDS).table(VemPorts.NODES, "Node", "a", "b", "c", "d").run();
    assertThat(fit.numbers("blocks", "Connectivity")).containsExactly(0);
    assertThat(fit.figure("ELBO")).isZero();
    assertThat(fit.texts("nodes", "Block")).containsExactly("1", "1", "1", "1");
    assertRefused(vem(ENDS), "no nodes");
  }

  @Test
  void oneNode() {
    assertThat(vem(ENDS).table(VemPorts.NODES, "Node", "a").run().figure("ICL")).isZero();
  }

  @Test
  void completeGraph() {
    Trial.Ran fit = vem(ENDS, cliques("", 9)).run();
    assertThat(fit.numbers("blocks", "Connectivity")).containsExactly(1);
    assertThat(fit.figure("ICL")).isCloseTo(-Math.log(36) / 2, within(1e-12));
  }

  @Test
  void threeNodes() {
    Trial.Ran fit = vem(ENDS, "a,b", "b,c").set("blocks", "1").run();
    assertThat(fit.figure("ELBO")).isCloseTo(Math.log(4.0 / 27), within(1e-12));
    assertThat(vem(ENDS, "a,b", "b,c").set("blocks", "3").run().figure("Blocks")).isEqualTo(3);
    assertThat(vem(ENDS, "a,b", "b,c").run().figure("ICL"))
        .isGreaterThanOrEqualTo(fit.figure("ICL"));
  }

  @Test
  void manyComponentsHaveConnectivitiesOfZeroAndOne() {
    Trial.Ran fit = vem(ENDS, cliques("", 12, 12, 11, 11, 10, 10, 9, 9)).run();
    assertThat(fit.figure("Blocks")).isEqualTo(8);
    assertThat(fit.numbers("blocks", "Connectivity")).containsOnly(0, 1);
    assertThat(fit.numbers("blocks", "Source size")).startsWith(12).endsWith(9);
  }

  @Test
  void aHubIsABlockOfOneNode() {
    String star =
        IntStream.range(1, 30).mapToObj(leaf -> "0," + leaf).collect(Collectors.joining("\n"));
    Trial.Ran fit = vem(ENDS, star).set("network", "undirected").run();
    assertThat(fit.numbers("blocks", "Source size")).containsExactly(29, 29, 1, 1);
    assertThat(fit.numbers("blocks", "Connectivity")).startsWith(0, 1, 1);
  }

  @Test
  void aBlockThatEmptiesIsKeptWithAWarning() {
    Trial.Ran fit = vem(ENDS, cliques("", 8, 8)).set("blocks", "3").run();
    assertThat(fit.numbers("blocks", "Source size")).hasSize(9).endsWith(0);
    assertThat(fit.report().warnings()).singleElement().asString().contains("size 0");
  }

  @Test
  void constantGaussianWeights() {
    Trial.Ran fit = vem(WEIGHTED, cliques(",2.5", 8)).run();
    assertThat(fit.texts("blocks", "Law")).containsExactly("gaussian");
    assertThat(fit.numbers("blocks", "Connectivity")).containsExactly(2.5);
    assertThat(fit.numbers("blocks", "Variance")[0]).isPositive().isLessThan(1e-6);
    Trial.Ran apart = vem(WEIGHTED, cliques(",2.5", 8, 7)).run();
    assertThat(apart.numbers("blocks", "Presence probability")).containsExactly(1, 0, 0, 1);
  }

  @Test
  void aLargeCommonWeightCostsNoPrecision() {
    double[] icl = new double[2];
    for (int shifted = 0; shifted < 2; shifted++) {
      StringBuilder rows = new StringBuilder();
      for (int a = 0; a < 12; a++) {
        for (int b = 0; b < a; b++) {
          double weight = 1e10 * shifted + (a % 2 == b % 2 ? 3 : 0.5) + (a * b % 5) / 8.0;
          rows.append(a).append(',').append(b).append(',').append(weight).append('\n');
        }
      }
      icl[shifted] = vem(WEIGHTED, rows.toString()).run().figure("ICL");
    }
    assertThat(icl[1]).isCloseTo(icl[0], within(1e-6));
  }

  @Test
  void aMissingWeightIsAnUnobservedPair() {
    Trial.Ran missing = vem(WEIGHTED, cliques(",1", 6, 5), "1,7,NA").run();
    Trial.Ran hidden =
        vem(ENDS, cliques("", 6, 5), "1,7").table(VemPorts.UNOBSERVED, ENDS, "7,1").run();
    assertThat(missing.lines("selection")).isEqualTo(hidden.lines("selection"));
    assertThat(missing.figure("Unobserved pairs")).isEqualTo(1);
    assertThat(missing.numbers("selection", "ELBO")[0])
        .isCloseTo(25 * Math.log(25.0 / 54) + 29 * Math.log(29.0 / 54), within(1e-9));
  }

  @Test
  void theRangeOfBlocksIsKept() {
    Trial.Ran fit =
        vem(ENDS, cliques("", 8, 8, 8))
            .set("min-blocks", "2")
            .set("max-blocks", "7")
            .set("degree-corrected", "false")
            .run();
    assertThat(fit.numbers("selection", "Blocks")).containsExactly(2, 3, 4, 5, 6, 7);
    assertThat(fit.texts("selection", "Selected"))
        .containsOnlyOnce("true")
        .element(1)
        .isEqualTo("true");
    Trial.Ran capped = vem(ENDS, cliques("", 8, 8, 8)).set("max-blocks", "2").run();
    assertThat(capped.report().warnings()).singleElement().asString().contains("max-blocks");
  }

  @Test
  void initialBlocksKeepTheirNumbers() {
    Trial.Ran fit =
        vem(ENDS, cliques("", 4, 6))
            .table(VemPorts.NODES, "Node,Guess", "1,3\n2,3\n3,3\n4,\n5,7\n6,7\n7,7\n8,7\n9,3\n10,7")
            .set("initial-block-column", "Guess")
            .run();
    assertThat(fit.numbers("nodes", "Block")).containsExactly(3, 3, 3, 3, 7, 7, 7, 7, 7, 7);
  }

  @Test
  void aTypedStartWinsOverTheSettings() {
    Trial.Ran fit =
        vem(ENDS, cliques("", 6, 6))
            .table(
                VemPorts.START,
                "Source block,Target block,Connectivity",
                "A,A,0.8\nA,B,0.1\nB,B,0.8")
            .set("blocks", "4")
            .run();
    assertThat(fit.numbers("blocks", "Connectivity")).containsExactly(1, 0, 0, 1);
  }

  @Test
  void tooManyBlocksAreRefused() {
    assertRefused(vem(ENDS, "a,b", "b,c").set("blocks", "4"), "setting blocks", "3 nodes");
    assertRefused(vem(ENDS, "a,b", "b,c").set("min-blocks", "4"), "setting min-blocks");
    assertRefused(vem(ENDS, "a,b", "b,c").set("blocks", "1000000"), "setting blocks", "500");
    assertRefused(vem(ENDS, "a,b").set("min-blocks", "3").set("max-blocks", "2"), "max-blocks");
  }

  @Test
  void theViewHasItsFourCharts() {
    String page = vem(ENDS, cliques("", 5, 5), "1,</script><b>").run().report().view().html();
    assertThat(page)
        .contains(
            "Adjacency matrix",
            "Connectivity",
            "Log evidence by number of blocks",
            "ELBO by iteration")
        .doesNotContain("</script><b>");
  }

  @ParameterizedTest
  @CsvSource({"undirected, 8", "undirected, 20", "directed, 12", "bipartite, 8"})
  void aSmallGaussianNetworkDoesNotGetABlockForEachNode(String kind, String size) {
    Trial.Ran data =
        Fixtures.sampler()
            .set("network", kind)
            .set("law", "gaussian")
            .set("size", size)
            .set("block-count", "2")
            .set("variance", "0.04")
            .run();

    assertThat(Fixtures.vemOn(data).set("max-blocks", size).run().figure("Blocks")).isEqualTo(2);
  }

  @Test
  void aFewNodesThatDifferOnlyAmongThemselvesAreFound() {
    Random random = new Random(1);
    List<String> rows = new ArrayList<>(List.of("Source,Target,Weight"));
    for (int a = 1; a <= 200; a++) {
      for (int b = a + 1; b <= 200; b++) {
        rows.add(a + "," + b + "," + (random.nextGaussian() + (b <= 4 ? 15 : 10)));
      }
    }

    Trial.Ran fit = Fixtures.vem(rows.toArray(String[]::new)).set("restarts", "1").run();

    assertThat(fit.numbers("blocks", "Source size")).containsOnly(196, 4);
  }
}
