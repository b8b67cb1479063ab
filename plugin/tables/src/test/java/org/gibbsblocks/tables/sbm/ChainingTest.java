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
import org.gibbsblocks.tables.sbmsampler.SbmSamplerNode;
import org.gibbsblocks.tables.sbmvem.VemPorts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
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
    assertThat(sum(predicted, "pairs", "Expected weight")).isCloseTo(total, within(1e-6 * total));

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
}
