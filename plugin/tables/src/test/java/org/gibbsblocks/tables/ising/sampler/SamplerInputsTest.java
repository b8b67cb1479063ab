package org.gibbsblocks.tables.ising.sampler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Model, sites and graph tables. Means are held to four standard errors, a level of 1e-4. */
class SamplerInputsTest {
  private static final String[] FITTED = {
    "Term,Source,Estimate,State labels,Value column",
    "field,,-0.5,no|yes,disease",
    "covariate,water,2,no|yes,disease",
    "coupling,,0,no|yes,disease"
  };

  private static void assertShare(
      List<String> values, int site, int sites, String state, double p) {
    int count = values.size() / sites;
    double seen =
        IntStream.range(0, count).filter(k -> values.get(k * sites + site).equals(state)).count();
    assertThat(seen / count).isCloseTo(p, within(4 * Math.sqrt(p * (1 - p) / count)));
  }

  private static double logistic(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  @Test
  void covariatesShiftTheFieldAndTheObservedValuesDoNotFreezeIt() {
    Trial.Ran ran =
        Trials.with("samples=2000")
            .table(SamplerPorts.MODEL, FITTED)
            .table(SamplerPorts.SITES, "y,x,water,disease", "5,20,0.5,no", "5,10,0,yes")
            .run();
    List<String> values = ran.texts("samples", "Value");

    assertThat(ran.lines("samples").get(0))
        .isEqualTo("Sample,Row,Column,Node,Value,y,x,water,disease");
    assertThat(ran.lines("samples").get(2)).startsWith("1,5,20,," + values.get(1) + ",5,20,0.5,");
    assertThat(ran.texts("samples", "disease")).isEqualTo(values);
    assertShare(values, 0, 2, "yes", logistic(-1));
    assertShare(values, 1, 2, "yes", logistic(1));
  }

  @Test
  void aCovariateThatWasFilledInIsWrittenAsItWasUsed() {
    Trial.Ran ran =
        Trials.with("missing-covariates=neighbour-mean")
            .table(SamplerPorts.MODEL, FITTED)
            .table(SamplerPorts.SITES, "Row,Column,water", "1,1,1", "1,2,", "1,3,2")
            .run();

    assertThat(ran.numbers("samples", "water")).containsExactly(1, 1.5, 2);
  }

  @ParameterizedTest
  @EnumSource
  void everyMethodFillsInAMissingSiteGivenTheOthers(SamplingMethod method) {
    Trial.Ran ran =
        Trials.with("coupling=-0.4", "field=0.1", "samples=1500", "fixed-column=seen")
            .set("method", method.name())
            .table(SamplerPorts.SITES, "Row,Column,seen", "1,1,1", "1,2,NA", "1,3,1.0")
            .run();
    List<String> values = ran.texts("samples", "Value");

    assertShare(values, 0, 3, "1", 1);
    assertShare(values, 1, 3, "1", logistic(2 * (0.1 - 0.8)));
    assertShare(values, 2, 3, "1", 1);
    assertThat(ran.figure("Held sites")).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "spins=-1/+1, 1, 1, -1",
    "spins=0/1, 1, 1, 0",
    "spins=-1/+1, Yes, no, no",
    "spins=-1/+1, 2, 1, 1",
    "positive-value=ill, ill, well, well",
    "spins=potts, b, a, b"
  })
  void heldValuesNameTheStatesWhereTheModelDoesNot(
      String setting, String one, String other, String disfavoured) {
    Trial.Ran ran =
        Trials.with(setting, "field=-40", "fixed-column=seen")
            .table(SamplerPorts.SITES, "Node,seen", "a," + one, "b," + other, "c,")
            .run();

    assertThat(ran.texts("samples", "Value")).containsExactly(one, other, disfavoured);
  }

  @Test
  void eachInputSampleIsFilledInOnItsOwn() {
    Trial trial =
        Trials.with("coupling=30", "samples=2")
            .table(SamplerPorts.SITES, "Sample,Node,Value", "p,a,1", "p,b,", "q,a,", "q,b,-1");

    assertThat(trial.run().texts("statistics", "Sample")).containsExactly("1", "2");
    assertThat(trial.set("fixed-column", "Value").set("first-sample", "2").run().lines("samples"))
        .containsExactly(
            "Sample,Input sample,Row,Column,Node,Value",
            "3,p,,,a,1",
            "3,p,,,b,1",
            "5,p,,,a,1",
            "5,p,,,b,1",
            "4,q,,,a,-1",
            "4,q,,,b,-1",
            "6,q,,,a,-1",
            "6,q,,,b,-1");
  }

  @Test
  void aFixedBoundaryHoldsTheRingInTheChosenState() {
    Trial.Ran ran =
        Trials.lattice(3, 3, "coupling=0.2", "boundary=fixed", "boundary-value=-1", "samples=1000")
            .run();

    assertShare(ran.texts("samples", "Value"), 4, 9, "1", logistic(-1.6));
    assertShare(ran.texts("samples", "Value"), 7, 9, "-1", 1);
  }

  @Test
  void aFixedBoundaryTakesOnlyTheRingFromTheData() {
    String cells = "1,1,1;1,2,1;1,3,-1;2,1,1;2,2,-1;2,3,-1;3,1,1;3,2,1;3,3,-1".replace(';', '\n');
    Trial trial =
        Trials.with("samples=1000")
            .table(
                SamplerPorts.MODEL,
                "Term,Estimate,Boundary,Rows,Columns",
                "coupling,0.3,fixed,3,3");

    assertThat(trial.run().report().warnings()).singleElement().asString().contains("ring");
    Trial.Ran ran = trial.table(SamplerPorts.SITES, "Row,Column,Value", cells).run();
    assertThat(ran.report().warnings()).isEmpty();
    assertShare(ran.texts("samples", "Value"), 2, 9, "-1", 1);
    assertShare(ran.texts("samples", "Value"), 4, 9, "1", logistic(2 * 0.3 * 2));
  }

  @Test
  void aGraphTableGivesTheNeighbours() {
    Trial.Ran ran =
        Trials.with("coupling=0.5", "samples=3000", "layout=items")
            .table(IsingSettings.GRAPH, "from,to", "007,7", "7,é")
            .run();
    double[] one = ran.numbers("samples", "007");
    double[] other = ran.numbers("samples", "é");

    assertThat(IntStream.range(0, 3000).mapToDouble(k -> one[k] * other[k]).average().orElseThrow())
        .isCloseTo(Math.pow(Math.tanh(0.5), 2), within(4 / Math.sqrt(3000)));
  }

  @Test
  void severalModelsAreDrawnApartAndIndependently() {
    Trial trial =
        Trials.lattice(6, 6)
            .table(
                SamplerPorts.MODEL, "Model,Term,Estimate", "a,field,0", "b,field,0", "c,field,9");
    Trial.Ran ran = trial.run();
    List<String> values = ran.texts("samples", "Value");

    assertThat(ran.texts("summary", "Model")).containsExactly("a", "b", "c");
    assertThat(values.subList(0, 36)).isNotEqualTo(values.subList(36, 72));
    assertThat(values.subList(72, 108)).containsOnly("1");
    assertThat(trial.set("group-columns", "Model").run().lines("samples"))
        .hasSize(109)
        .startsWith("Model,Sample,Row,Column,Node,Value");
  }

  @Test
  void theOrderOfRowsDoesNotMatter() {
    String[] rows = {"1,1,0.1", "1,2,0.7", "2,1,0.3", "2,2,-1"};
    Trial trial = Trials.with("samples=20").table(SamplerPorts.MODEL, FITTED);
    List<String> sorted =
        trial
            .table(SamplerPorts.SITES, "Row,Column,water", String.join("\n", rows))
            .run()
            .lines("samples");
    Arrays.sort(rows, Comparator.reverseOrder());

    assertThat(
            trial
                .table(SamplerPorts.SITES, "Row,Column,water", String.join("\n", rows))
                .run()
                .lines("samples"))
        .isEqualTo(sorted);
  }

  @Test
  void sitesHeldAtYesLeaveTheOthersYesOrNo() {
    Trial.Ran ran =
        Trials.with("fixed-column=Held", "samples=50")
            .table(SamplerPorts.SITES, "Row,Column,Held", "1,1,yes", "1,2,")
            .run();

    assertThat(ran.texts("samples", "Value")).containsOnly("yes", "no");
  }

  @Test
  void theSitesAreReadByTheColumnsThatTheModelWasFittedWith() {
    Trial.Ran ran =
        Trials.with()
            .table(
                SamplerPorts.MODEL,
                "Term,Estimate,Chosen columns",
                "coupling,0.2,row-column=bed|column-column=plant")
            .table(SamplerPorts.SITES, "plant,bed", "1,5", "2,5")
            .run();

    assertThat(ran.numbers("samples", "Row")).containsExactly(5, 5);
  }
}
