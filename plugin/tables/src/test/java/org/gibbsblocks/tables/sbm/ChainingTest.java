package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.gibbsblocks.tables.sbm.Fixtures.predictor;
import static org.gibbsblocks.tables.sbm.Fixtures.sampler;
import static org.gibbsblocks.tables.sbm.Fixtures.sum;
import static org.gibbsblocks.tables.sbm.Fixtures.vemOn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.sbm.predictor.SbmPredictorNode;
import org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Sampler to VEM to sampler, predictor and VEM again, with default settings, for every model. */
class ChainingTest {
  static Stream<Arguments> models() {
    return Stream.of("undirected", "directed", "bipartite")
        .flatMap(
            kind ->
                Stream.of(
                    Arguments.of(kind, "bernoulli", false),
                    Arguments.of(kind, "bernoulli", true),
                    Arguments.of(kind, "poisson", false),
                    Arguments.of(kind, "poisson", true),
                    Arguments.of(kind, "gaussian", false),
                    Arguments.of(kind, "zero-inflated-gaussian", false)));
  }

  @ParameterizedTest
  @MethodSource("models")
  void everyFitChains(String kind, String law, boolean corrected) {
    Trial.Ran data =
        sampler()
            .set("network", kind)
            .set("law", law)
            .set("size", "48")
            .set("block-count", "2")
            .set("mean-degree", "14")
            .set("within-share", "0.9")
            .run();
    double total = sum(data, "edges", "Weight");
    Trial.Ran fit = vemOn(data).set("degree-corrected", "" + corrected).set("restarts", "1").run();
    assertThat(fit.figure("Blocks")).isEqualTo(2);

    Trial.Ran predicted = predictor(fit, allPairs(kind)).run();
    // The likeliest rates of binary edges do not reproduce their total exactly.
    double slack = corrected && law.equals("bernoulli") ? 0.02 : 1e-6;
    assertThat(sum(predicted, "pairs", "Expected weight")).isCloseTo(total, within(slack * total));

    // The mean of 100 totals has a standard error of at most 0.7%; 4% is a false alarm in 10^8.
    Trial.Ran drawn =
        sampler()
            .table(SbmSamplerNode.BLOCKS, fit.table("blocks"))
            .table(SbmSamplerNode.MEMBERSHIPS, fit.table("memberships"))
            .set("samples", law.equals("gaussian") ? "10" : "100")
            .run();
    assertThat(drawn.figure("Mean total weight")).isCloseTo(total, withinPercentage(4));
    assertThat(drawn.figure("Mean edges"))
        .isCloseTo(sum(predicted, "pairs", "Edge probability"), withinPercentage(4));

    Trial.Ran again =
        vemOn(data).table(VemPorts.START, fit.table("blocks")).set("restarts", "1").run();
    assertThat(again.numbers("trace", "ELBO")[0]).isCloseTo(fit.figure("ELBO"), within(1e-4));
  }

  private static String[] allPairs(String kind) {
    List<String> rows = new ArrayList<>(List.of("Source,Target"));
    for (int a = 1; a <= 48; a++) {
      int first = kind.equals("undirected") ? a : kind.equals("directed") ? 1 : 49;
      for (int b = first; b <= (kind.equals("bipartite") ? 96 : 48); b++) {
        rows.add(a + "," + b);
      }
    }
    return rows.toArray(String[]::new);
  }

  @ParameterizedTest
  @CsvSource({"poisson, ''", "bernoulli, ',3'"})
  void aDegreeCorrectedStartReadsTheEdgesAsItsFitDid(String law, String weight) {
    String[] edges = {
      "Source,Target" + (weight.isEmpty() ? "" : ",Weight"),
      Fixtures.cliques(weight, 4, 5),
      "1,2" + weight
    };
    Trial.Ran fit =
        Fixtures.vem(edges)
            .set("law", law)
            .set("degree-corrected", "true")
            .set("blocks", "2")
            .run();

    Trial.Ran again = Fixtures.vem(edges).table(VemPorts.START, fit.table("blocks")).run();

    assertThat(again.figure("ELBO")).isCloseTo(fit.figure("ELBO"), within(1e-6));
  }

  @Test
  void aFitThatCannotBeReadLeavesItsPairsMissing() {
    Trial.Ran ran =
        Trial.of(new SbmPredictorNode())
            .table(SbmPredictorNode.MEMBERSHIPS, "Node,Block", "x,1", "y,1")
            .table(
                SbmPredictorNode.BLOCKS,
                "Year,Source block,Target block,Connectivity",
                "1,1,1,0.25",
                "2,1,1,high")
            .table(SbmPredictorNode.PAIRS, "Year,Source,Target", "2,x,y", "1,x,y")
            .set("group-columns", "Year")
            .set("on-failure", "missing")
            .run();

    assertThat(ran.numbers("pairs", "Edge probability"))
        .containsExactly(new double[] {Double.NaN, 0.25}, within(1e-15));
    assertThat(ran.report().warnings().get(0)).contains("Year = 2", "high");
  }
}
