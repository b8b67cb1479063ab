package org.gibbsblocks.tables.ising.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.diagnostics.DiagnosticsSettings.DATA;
import static org.gibbsblocks.tables.ising.diagnostics.DiagnosticsSettings.MODEL;

import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.junit.jupiter.api.Test;

/** The checks' values, against counts by hand and closed forms. */
class ChecksTest {
  private static final String[] ITEM_MODEL = {
    "Term,Source,Target,Estimate", "coupling,a,b,0.3", "coupling,b,c,0.2"
  };

  @Test
  void aMapWithAGapHasItsShareCorrelationsAndClusters() {
    Trial.Ran ran =
        trial("p,q,r,s", "1,1,0,1", "0,1,,1", "1,0,0,0")
            .table(MODEL, "Term,Estimate", "coupling,0.2")
            .set("layout", "grid")
            .run();
    assertThat(value(ran, "Prevalence,1,", "Observed")).isEqualTo(6 / 11.0);
    assertThat(value(ran, "Correlation,horizontal,1", "Observed"))
        .isCloseTo(
            new PearsonsCorrelation()
                .correlation(
                    new double[] {1, 1, 0, 0, 1, 0, 0}, new double[] {1, 0, 1, 1, 0, 0, 0}),
            within(1e-12));
    assertThat(value(ran, "Clusters,1,1", "Observed")).isEqualTo(1);
    assertThat(value(ran, "Clusters,1,2", "Observed")).isEqualTo(2);
    assertThat(value(ran, "Clusters,0,1", "Observed")).isEqualTo(2);
  }

  @Test
  void aPathOfNamedSitesIsExpectedToCorrelateAsPowersOfTanh() {
    Trial.Ran ran =
        trial("Node,Value", lines(600, "n%d,%2$d"))
            .table(IsingSettings.GRAPH, "Source,Target", lines(599, "n%d,n%3$d"))
            .table(MODEL, "Term,Estimate", "coupling,0.8")
            .run();
    for (int distance = 1; distance <= 4; distance++) {
      String check = "Correlation,along edges," + distance;
      assertThat(value(ran, check, "Expected"))
          .isCloseTo(Math.pow(Math.tanh(0.8), distance), within(0.02));
      assertThat(value(ran, check, "Observed")).isCloseTo(Math.pow(-1, distance), within(1e-9));
    }
    assertThat(ran.texts("summary", "Verdict")).containsExactly("The model does not fit");
  }

  @Test
  void patternsCountByTheirFrequenciesAndAParityShowsInTheTripleAlone() {
    Trial.Ran ran =
        trial("a,b,c,Frequency", "0,0,1,50", "0,1,0,50", "1,0,0,50", "1,1,1,50")
            .set("frequency-column", "Frequency")
            .table(MODEL, "Term,Source,Estimate", "field,a,0", "field,b,0", "field,c,0")
            .run();
    assertThat(value(ran, "Sum score,,1", "Observed")).isEqualTo(150);
    assertThat(value(ran, "Sum score,,1", "Expected")).isCloseTo(75, within(2.0));
    assertThat(value(ran, "Pair,a - b,", "Observed")).isEqualTo(0);
    assertThat(value(ran, "Pair,a - b,", "Adjusted p")).isEqualTo(1);
    assertThat(value(ran, "Triple,a - b - c,", "Observed")).isEqualTo(1);
    assertThat(value(ran, "Triple,a - b - c,", "Adjusted p")).isEqualTo(0.005);
  }

  @Test
  void simulationsHaveTheGapsOfTheData() {
    Trial.Ran ran = trial("a,b,c", "1,,", "0,,1", "1,1,", ",,").table(MODEL, ITEM_MODEL).run();
    assertThat(ran.lines("checks")).noneMatch(line -> line.matches("(Sum score,,3|Triple).*"));
    assertThat(value(ran, "Sum score,,2", "Upper")).isLessThanOrEqualTo(2);
  }

  @Test
  void theLongFormAndMoreThreadsGiveTheSameChecks() {
    Trial.Ran wide = trial("a,b,c", "1,0,1", "0,0,1", "1,1,").table(MODEL, ITEM_MODEL).run();
    Trial.Ran tall =
        trial(
                "Sample,Node,Value",
                "1,a,1\n1,b,0\n1,c,1",
                "2,a,0\n2,b,0\n2,c,1",
                "3,a,1\n3,b,1\n3,c,")
            .table(MODEL, ITEM_MODEL)
            .threads(3)
            .run();
    assertThat(tall.lines("checks")).isEqualTo(wide.lines("checks"));
  }

  @Test
  void eachModelOfATableGetsItsVerdict() {
    Trial.Ran ran =
        trial("Row,Column,Value", lines(60, "1,%d,%d"))
            .table(MODEL, "Model,Term,Estimate", "against,coupling,-3", "with,coupling,0.5")
            .run();
    assertThat(ran.texts("summary", "Model")).containsExactly("against", "with");
    assertThat(ran.texts("summary", "Verdict"))
        .containsExactly("No misfit found", "The model does not fit");
  }

  @Test
  void dataWithoutValuesAreRefused() {
    assertThatThrownBy(() -> trial("Node,Value", "a,", "b,", "c,").table(MODEL, ITEM_MODEL).run())
        .hasMessageContaining("no value");
  }

  private static Trial trial(String... data) {
    return Trial.of(new IsingDiagnosticsNode()).table(DATA, data);
  }

  /** The pattern is given a number, its parity and the next number. */
  private static String lines(int count, String pattern) {
    return String.join(
        "\n", IntStream.range(0, count).mapToObj(k -> pattern.formatted(k, k % 2, k + 1)).toList());
  }

  private static double value(Trial.Ran ran, String check, String column) {
    String start = check.replaceAll("(\\d)$", "$1(\\\\.0)?") + ",.*";
    int row =
        IntStream.range(1, ran.lines("checks").size())
            .filter(k -> ran.lines("checks").get(k).matches(start))
            .findFirst()
            .orElseThrow();
    return ran.numbers("checks", column)[row - 1];
  }
}
