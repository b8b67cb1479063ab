package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.gibbsblocks.tables.ising.likelihood.Tables.MAP;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.node;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;
import static org.gibbsblocks.tables.ising.likelihood.Tables.with;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad input gets a message with its place, cause and remedy. */
class RefusalsTest {
  private static final List<String> SITES = sites(MAP);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2,3,0|listed twice|row 9",
        "6,1,2|third value|potts",
        "6,1,-999|third value|missing-values",
        "2000000000,1,1|2000000000|Correct it",
        "2.5,1,1|not evenly spaced|usual step is 1",
        "six,1,1|is not a number|\"Row\"",
        ",1,1|is missing|\"Row\""
      })
  void aBadRowIsNamed(String line, String cause, String detail) {
    assertRefused(on(with(SITES, line)), "row 31", cause, detail);
  }

  @Test
  void theRareValueIsBlamedWhereverItStands() {
    List<String> lines = new ArrayList<>(SITES);
    lines.set(1, "1,1,l");

    assertRefused(on(lines), "row 1,", "\"l\" is a third value");
    assertRefused(set(on(lines), "spins=potts states=2"), "row 1,", "\"l\"", "states");
  }

  @Test
  void theBlocksOfOneFieldAreNotTakenForSamples() {
    List<String> blocks = withColumn("rep", row -> row > 12 ? 2 : 1, SITES);

    assertRefused(on(blocks), "\"rep\"", "sample-column");
    assertRefused(on(withColumn("Sample", row -> row, SITES)), "\"Sample\"", "rename");
    assertThat(on(blocks).set("sample-column", "rep").run().figure("Samples")).isEqualTo(2);
  }

  @Test
  void samplesWithDifferentStepsAreRefused() {
    List<String> lines =
        with(withColumn("Sample", row -> 1, SITES), "2,1,2,0", "2,1,4,1", "2,1,6,1", "2,1,8,0");

    assertRefused(on(lines), "row 31", "\"Column\"", "one step");
  }

  @Test
  void aGraphMustSpellTheNamesAsTheDataDo() {
    Trial trial = set(on(survey(40, 3, 2, 1)), "layout=items");

    assertRefused(
        trial.table(IsingSettings.GRAPH, "Source,Target", "q1,q2", "q2,Q 3"), "\"Q 3\"", "\"q3\"");
    assertRefused(trial.table(IsingSettings.GRAPH, "Source,Target", "1,2"), "same way");
    assertRefused(
        trial.table(IsingSettings.GRAPH, "q1,q2,Q 3", "0,1,0", "1,0,1", "0,1,0"), "\"Q 3\"");
    assertThat(
            trial
                .table(IsingSettings.GRAPH, "Source,Target", "q1,q2", "q2,q9")
                .run()
                .report()
                .warnings()
                .toString())
        .contains("\"q9\"", "no neighbour: 1, such as \"q3\"");
  }

  @Test
  void aMeasurementIsNoState() {
    List<String> lines =
        withColumn("Value", row -> row / 7.0, withColumn("Node", row -> row, survey(300, 1, 2, 1)));

    assertRefused(set(on(lines), "spins=potts couplings=none"), "different values", "value-column");
  }

  @Test
  void valuesWithoutAnOrderNeedThePositiveValue() {
    List<String> lines = sites(MAP, value -> value.equals("1") ? "M" : "F");

    assertRefused(on(lines), "\"F\", \"M\"", "positive-value");
    assertRefused(on(lines).set("positive-value", "X"), "\"X\"", "positive-value");
  }

  @ParameterizedTest
  @CsvSource({"1111/1111/1111", "0000/0000/0000", "0101/1010/0101"})
  void aMapWithoutAFiniteEstimateIsRefusedByEveryEstimator(String map) {
    for (String estimator : List.of("exact", "pseudo-likelihood", "coding", "monte-carlo")) {
      assertRefused(on(sites(List.of(map.split("/", -1)))).set("estimator", estimator), "finite");
    }
  }

  @Test
  void itemsAndCovariatesWithoutAnEstimateAreNamed() {
    List<String> survey = survey(50, 3, 2, 1);
    List<String> twice =
        withColumn("b", row -> 2 * (row % 4) + 1, withColumn("a", row -> row % 4, SITES));
    List<String> telling =
        withColumn("sign", row -> SITES.get(row).endsWith("1") ? row : -row, SITES);

    assertRefused(set(on(withColumn("always", row -> 1, survey)), "layout=items"), "\"always\"");
    assertRefused(
        set(on(withColumn("copy", row -> survey.get(row).charAt(0), survey)), "layout=items"),
        "\"copy\"",
        "\"q1\"");
    assertRefused(set(on(twice), "covariates=a+b"), "\"a\"", "\"b\"");
    assertRefused(set(on(telling), "covariates=sign"), "\"sign\"");
  }

  @Test
  void aTooWideModelNamesItsMemoryAndWhatWouldWork() {
    String[] model = {"Term,Estimate", "field,0.1", "coupling,0.3"};

    assertRefused(
        set(on(survey(40, 40, 2, 1)), "layout=grid estimator=exact"),
        "of memory",
        "auto",
        "coding");
    assertRefused(
        set(on(survey(400, 40, 2, 1)), "layout=items estimator=exact"),
        "of memory",
        "pseudo-likelihood");
    assertRefused(
        set(node(), "rows=40 columns=40 marginals=false estimator=exact")
            .table(DataSettings.MODEL, model),
        "of memory");
    assertRefused(
        set(node(), "rows=10 columns=1e9").table(DataSettings.MODEL, model),
        "of memory",
        "marginals off");
    assertRefused(set(on(survey(30, 100, 2, 1)), "layout=items"), "parameters", "layout to grid");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "spins=potts states=1000000|from 2 to 100",
        "couplings=none field-terms=none|nothing to fit",
        "estimator=coding coding-set=first|coding-set",
        "value-column=Row|row-column",
        "covariates=Value value-column=Value|also a covariate",
        "covariates=rain|no column \"rain\""
      })
  void aBadSettingIsNamed(String settings, String message) {
    assertRefused(set(on(SITES), settings), message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"couplings=anisotropic", "field-terms=per-row", "boundary=torus"})
  void itemsHaveNoDirectionsRowsOrBoundary(String settings) {
    assertRefused(
        set(on(survey(30, 3, 2, 1)), "layout=items " + settings), settings.substring(0, 8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "feild,,,1|none of field",
        "field,,,|is missing",
        "field,,,Infinity|infinite",
        "coupling,,,2|also in row 1",
        "coupling,r1c1,,2|both Source and Target",
        "coupling,r1c1,r3c3,2|not such neighbours",
        "field,r9c9,,2|no site \"r9c9\"",
        "row field,9,,2|no row \"9\""
      })
  void aBadRowOfTheModelIsNamed(String line, String cause) {
    assertRefused(
        on(SITES).table(DataSettings.MODEL, "Term,Source,Target,Estimate", "coupling,,,1", line),
        "row 2",
        cause);
  }

  @Test
  void somethingToWorkOnIsNeeded() {
    String[] model = {"Term,Estimate", "coupling,0.3"};

    assertRefused(node(), "Connect data");
    assertRefused(on("Row,Column,Value"), "no rows");
    assertRefused(set(on("a,b"), "layout=items"), "no rows");
    assertRefused(on(sites(List.of("..", ".."))), "every value is missing");
    assertRefused(node().table(DataSettings.MODEL, model), "rows and columns");
    assertRefused(
        set(node(), "rows=4 columns=4 boundary=fixed").table(DataSettings.MODEL, model),
        "fixed boundary");
  }
}
