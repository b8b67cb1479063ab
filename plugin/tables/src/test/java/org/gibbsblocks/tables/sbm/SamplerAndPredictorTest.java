package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.gibbsblocks.tables.sbm.Fixtures.assertRefused;
import static org.gibbsblocks.tables.sbm.Fixtures.cliques;
import static org.gibbsblocks.tables.sbm.Fixtures.predictor;
import static org.gibbsblocks.tables.sbm.Fixtures.sampler;
import static org.gibbsblocks.tables.sbm.Fixtures.shuffled;
import static org.gibbsblocks.tables.sbm.Fixtures.vem;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.sbm.predictor.SbmPredictorNode;
import org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode;
import org.junit.jupiter.api.Test;

/** The two nodes that read a model. */
class SamplerAndPredictorTest {
  private static final String CELLS = "Source block,Target block,Connectivity";

  /** 10,000 edges: both margins are five standard errors, a false alarm in a million. */
  @Test
  void aPlantedPartitionHasItsDegreeAndShare() {
    Trial.Ran ran =
        sampler()
            .set("size", "1000")
            .set("block-count", "4")
            .set("mean-degree", "20")
            .set("within-share", "0.7")
            .run();
    double[] blocks = ran.numbers("nodes", "Block");
    double[] sources = ran.numbers("edges", "Source");
    double[] targets = ran.numbers("edges", "Target");
    long inside =
        IntStream.range(0, sources.length)
            .filter(edge -> blocks[(int) sources[edge] - 1] == blocks[(int) targets[edge] - 1])
            .count();
    assertThat((double) sources.length).isCloseTo(10_000, withinPercentage(5));
    assertThat((double) inside / sources.length).isCloseTo(0.7, within(0.023));
    assertThat(ran.texts("nodes", "Block")).filteredOn("1"::equals).hasSize(250);
  }

  @Test
  void aSampleDependsOnSeedAndNumberAlone() {
    List<String> third = sampler().set("first-sample", "3").run().lines("edges");
    assertThat(sampler().set("samples", "3").run().lines("edges"))
        .endsWith(third.subList(1, third.size()).toArray(String[]::new));
    assertThat(sampler().set("first-sample", "3").set("seed", "2").run().lines("edges"))
        .isNotEqualTo(third);
  }

  @Test
  void aTypedModelIsDrawnAtAnySize() {
    Trial typed =
        sampler()
            .table(SbmSamplerNode.BLOCKS, CELLS + ",Source proportion", "1,1,1,0.75", "2,2,1,0.25");
    assertRefused(typed, "setting size");
    assertThat(typed.set("size", "12").run().figure("Mean edges")).isEqualTo(36 + 3);
  }

  @Test
  void aFitKeepsItsSizesAndNames() {
    Trial.Ran fit = vem("Source,Target", cliques("", 7, 5)).run();
    Trial drawing = sampler().table(SbmSamplerNode.BLOCKS, fit.table("blocks"));
    assertThat(drawing.run().figure("Mean edges")).isEqualTo(21 + 10);
    Trial.Ran same =
        drawing.table(SbmSamplerNode.MEMBERSHIPS, shuffled(fit.lines("memberships"))).run();
    assertThat(same.texts("nodes", "Block")).isEqualTo(fit.texts("nodes", "Block"));
    assertThat(drawing.set("size", "30").run().texts("nodes", "Node")).hasSize(30);
  }

  @Test
  void badModelsAreRefused() {
    assertRefused(typed(CELLS + ",Law", "1,1,1.5,bernoulli"), "row 1", "from 0 to 1");
    assertRefused(typed(CELLS + ",Law", "1,1,1.5,gaussian"), "Variance");
    assertRefused(typed(CELLS + ",Network", "1,2,0.5,undirected\n2,1,0.4,"), "row 2", "directed");
    assertRefused(typed(CELLS + ",Degree corrected", "1,1,0.5,yes"), "memberships");
    assertRefused(typed(CELLS), "no rows");
  }

  private static Trial typed(String... lines) {
    return sampler().table(SbmSamplerNode.BLOCKS, lines).set("size", "10");
  }

  @Test
  void limits() {
    String many =
        IntStream.range(0, 501).mapToObj(q -> q + "," + q + ",1").collect(Collectors.joining("\n"));
    assertRefused(typed(CELLS, many), "500 blocks");
    assertRefused(sampler().set("block-count", "1000000"), "block-count");
    assertRefused(sampler().set("size", "2000000000"), "setting size");
    assertRefused(sampler().set("size", "100000").set("law", "gaussian"), "rows", "limit");
    assertRefused(sampler().set("size", "10"), "mean-degree");
  }

  @Test
  void predictionsAverageOverTheBlocks() {
    Trial.Ran ran =
        Trial.of(new SbmPredictorNode())
            .table(
                SbmPredictorNode.MEMBERSHIPS,
                "Node,Block,Probability,Out propensity,In propensity",
                "a,1,0.25,2,1\na,2,0.75,2,1\nb,2,1,1,0.25")
            .table(SbmPredictorNode.BLOCKS, CELLS, "1,1,0\n1,2,4\n2,1,1\n2,2,2")
            .table(SbmPredictorNode.PAIRS, "to,from", "b,a", "a,b", "a,a")
            .run();
    assertThat(ran.numbers("pairs", "Expected weight")).containsExactly(1.25, 1.75, 0);
    assertThat(ran.numbers("pairs", "Edge probability")[0])
        .isCloseTo(1 - 0.25 * Math.exp(-2) - 0.75 * Math.exp(-1), within(1e-15));
  }

  @Test
  void unknownNodesGiveMissingValuesAndOneWarning() {
    Trial.Ran fit = vem("Source,Target", cliques("", 6, 6)).run();
    Trial.Ran ran =
        predictor(fit, "Source,Target,Note", "2,1.0,p", "1,99,q", ",1,r", "1,7,s").run();
    assertThat(ran.lines("pairs"))
        .endsWith("2,1.0,p,0.9999999999,1", "1,99,q,,", ",1,r,,", "1,7,s,1.0E-10,0");
    assertThat(ran.report().warnings()).singleElement().asString().contains("2", "99");
  }

  @Test
  void aBipartitePairMayComeTargetFirst() {
    Trial.Ran fit = vem("Source,Target", "a,x", "a,y", "b,x").run();
    assertThat(
            predictor(fit, "Source,Target", "b,y", "y,b", "a,b")
                .run()
                .texts("pairs", "Expected weight"))
        .containsExactly("0.75", "0.75", "");
  }

  @Test
  void membershipsAndBlocksOfDifferentFitsAreRefused() {
    Trial cliques = Fixtures.vem("Source,Target", Fixtures.cliques("", 6, 5, 4));
    Trial.Ran two = cliques.set("blocks", "2").run();
    Trial.Ran three = cliques.set("blocks", "3").run();
    Trial.Ran star =
        Fixtures.vem("from,to", "1,2", "2,3", "2,4")
            .set("blocks", "1")
            .set("degree-corrected", "true")
            .run();
    Trial.Ran plain =
        Fixtures.vem("from,to", "1,2", "2,3", "2,4").set("blocks", "1").set("law", "poisson").run();
    Trial.Ran sides = Fixtures.vem("from,to", "1,2", "1,3", "1,4").set("blocks", "1").run();

    for (List<Trial.Ran> fits :
        List.of(
            List.of(two, three),
            List.of(three, two),
            List.of(star, plain),
            List.of(sides, plain))) {
      Fixtures.assertRefused(
          Fixtures.predictor(fits.get(0), "Source,Target", "1,2")
              .table(SbmPredictorNode.BLOCKS, fits.get(1).table("blocks")),
          "same fit");
      Fixtures.assertRefused(
          Fixtures.sampler()
              .table(SbmSamplerNode.MEMBERSHIPS, fits.get(0).table("memberships"))
              .table(SbmSamplerNode.BLOCKS, fits.get(1).table("blocks")),
          "same fit");
    }
  }

  @Test
  void someOfAFitsNodesAndTypedOnesStillGoWithItsBlocks() {
    Trial.Ran fit =
        Fixtures.vem("Source,Target", Fixtures.cliques("", 6, 5)).set("blocks", "2").run();
    Trial predictor = Fixtures.predictor(fit, "Source,Target", "1,2");
    String[] firstRows = fit.lines("memberships").subList(0, 4).toArray(String[]::new);

    for (String[] memberships : List.of(firstRows, new String[] {"Node,Block", "1,2", "2,2"})) {
      assertThat(
              predictor
                  .table(SbmPredictorNode.MEMBERSHIPS, memberships)
                  .run()
                  .numbers("pairs", "Expected weight")[0])
          .isGreaterThan(0.999);
    }
  }
}
