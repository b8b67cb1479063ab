package org.gibbsblocks.tables.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.gibbsblocks.tables.sbm.Fixtures.cliques;
import static org.gibbsblocks.tables.sbm.Fixtures.vem;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.sbm.vem.input.VemPorts;
import org.junit.jupiter.api.Test;

/** What criterion, law and degree-corrected leave to the data. */
class ModelSettingsTest {
  private static Trial.Ran overdispersed() {
    return Fixtures.sampler()
        .set("law", "negative-binomial")
        .set("size", "90")
        .set("within-mean", "12")
        .set("between-mean", "5")
        .set("mean-degree", "20")
        .run();
  }

  private static Trial withoutLawColumn(Trial.Ran sample) {
    return Fixtures.vemOn(sample).set("ignored-columns", "Law");
  }

  @Test
  void overdispersedCountsGetTheirLawUnlessTheCriterionIsIcl() {
    Trial.Ran fit = withoutLawColumn(overdispersed()).run();
    assertThat(fit.texts("summary", "Law")).containsExactly("negative-binomial");
    assertThat(fit.figure("Blocks")).isEqualTo(3);
    assertThat(fit.texts("selection", "Law")).contains("poisson", "negative-binomial");
    assertThat(fit.texts("selection", "Degree corrected")).contains("true", "false");
    assertThat(fit.texts("selection", "Selected")).containsOnlyOnce("true");

    Trial.Ran classic =
        withoutLawColumn(overdispersed()).set("criterion", "icl").set("blocks", "3").run();
    assertThat(classic.texts("selection", "Law")).containsOnly("poisson");
  }

  @Test
  void anOverdispersedFitIsAStartAndPredictsItsTotalWeight() {
    Trial.Ran sample = overdispersed();
    for (String corrected : List.of("false", "true")) {
      Trial.Ran fit =
          Fixtures.vemOn(sample).set("degree-corrected", corrected).set("blocks", "3").run();
      Trial.Ran again = Fixtures.vemOn(sample).table(VemPorts.START, fit.table("blocks")).run();
      assertThat(again.figure("ELBO")).isCloseTo(fit.figure("ELBO"), within(0.01));

      List<String> nodes = fit.texts("nodes", "Node");
      String pairs =
          IntStream.range(0, 90)
              .boxed()
              .flatMap(i -> IntStream.range(0, i).mapToObj(j -> nodes.get(i) + "," + nodes.get(j)))
              .collect(Collectors.joining("\n"));
      Trial.Ran predicted = Fixtures.predictor(fit, "Source,Target", pairs).run();
      assertThat(Fixtures.sum(predicted, "pairs", "Edge probability"))
          .isCloseTo(fit.figure("Edges"), withinPercentage(2));
      assertThat(Fixtures.sum(predicted, "pairs", "Expected weight"))
          .isCloseTo(Fixtures.sum(sample, "edges", "Weight"), withinPercentage(2));
    }
  }

  @Test
  void degreeCorrectionTakesTheWordsOfAFlag() {
    for (String word : List.of("true", "TRUE", "yes", "1", "false", "no")) {
      Trial.Ran fit = vem("Source,Target", cliques("", 5, 5)).set("degree-corrected", word).run();
      assertThat(fit.texts("selection", "Degree corrected"))
          .containsOnly(String.valueOf(!List.of("false", "no").contains(word)));
    }
  }
}
