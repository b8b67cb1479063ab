package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertSameFit;
import static org.gibbsblocks.tables.ising.likelihood.Tables.headed;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;
import static org.gibbsblocks.tables.ising.likelihood.Tables.with;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Patterns with their counts give the figures of the table with a row for each respondent. */
class FrequenciesTest {
  private static final List<String> SURVEY = survey(200, 4, 2, 1);

  private static List<String> counted(String name) {
    Map<String, Integer> counts = new TreeMap<>();
    SURVEY.stream().skip(1).forEach(line -> counts.merge(line, 1, Integer::sum));
    List<String> lines = new ArrayList<>(List.of(SURVEY.get(0) + "," + name));
    counts.forEach((pattern, count) -> lines.add(pattern + "," + count));
    return lines;
  }

  @ParameterizedTest
  @CsvSource({
    "Freq,''",
    "n,layout=items estimator=pseudo-likelihood",
    "Count,item-columns=q1+q2+q3+q4 couplings=isotropic field-terms=shared",
    "Anzahl,frequency-column=Anzahl"
  })
  void theFitIsThatOfTheExpandedTable(String name, String settings) {
    Trial.Ran fit = set(on(counted(name)), settings).run();
    Trial.Ran expanded =
        set(on(SURVEY), settings.replace("frequency-column=Anzahl", "") + " layout=items").run();

    assertSameFit(fit, expanded);
    for (String figure : List.of("AIC", "BIC", "Samples")) {
      assertThat(fit.figure(figure)).isCloseTo(expanded.figure(figure), within(1e-7));
    }
    assertThat(
            on(counted(name))
                .table(DataSettings.MODEL, fit.table("model"))
                .run()
                .figure("Log-likelihood"))
        .isCloseTo(expanded.figure("Log-likelihood"), within(1e-7));
  }

  @Test
  void theLongFormHasAFrequencyForEachSample() {
    List<String> lines = new ArrayList<>(List.of("Sample,Item,Value,Freq"));
    for (String pattern : counted("Freq").subList(1, 17)) {
      IntStream.range(0, 4)
          .forEach(
              k ->
                  lines.add(
                      pattern.replace(',', ' ')
                          + ",q"
                          + (k + 1)
                          + ","
                          + pattern.charAt(2 * k)
                          + pattern.substring(7)));
    }
    assertRefused(on(lines), "\"Freq\"", "frequency-column");
    assertSameFit(
        set(on(lines), "frequency-column=Freq").run(), set(on(SURVEY), "layout=items").run());
  }

  @Test
  void aColumnThatMayBeAFrequencyIsNeverLeftOutInSilence() {
    List<String> weighted = withColumn("Weight", row -> 60 + row % 25, SURVEY);
    String items = "item-columns=q1+q2+q3+q4";

    assertRefused(set(on(counted("Anzahl")), "layout=items"), "\"Anzahl\"", "frequency-column");
    assertRefused(set(on(counted("Anzahl")), items), "\"Anzahl\"", "frequency-column");
    assertRefused(set(on(weighted), "layout=items"), "\"Weight\"", "frequency-column");
    assertThat(set(on(weighted), items).run().report().warnings())
        .singleElement()
        .asString()
        .contains("\"Weight\" is not used");
  }

  @ParameterizedTest
  @CsvSource({"Freq,''", "n,layout=items", "Count,item-columns=q1+q2+q3+q4"})
  void anEmptyFrequencyColumnIsNamedAsSuch(String name, String settings) {
    List<String> lines = counted(name);
    lines.replaceAll(line -> line.replaceAll(",\\d+$", ","));

    assertRefused(set(on(lines), settings), "\"" + name + "\" is empty");
  }

  @ParameterizedTest
  @CsvSource({"'',''", "Total,frequency-column=Freq"})
  void aRowOfTotalsIsNoPattern(String label, String settings) {
    assertRefused(
        set(on(with(counted("Freq"), label + ",,,,200")), settings), "row 17", "the total");
  }

  @Test
  void anItemMayAskHowOften() {
    assertSameFit(
        set(on(headed("q1,q2,q3,Frequency", SURVEY)), "layout=items").run(),
        set(on(SURVEY), "layout=items").run());
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "0.5", ""})
  void aFrequencyIsACount(String count) {
    assertRefused(
        set(on(with(counted("Freq"), "1,1,1,1," + count)), "frequency-column=Freq"),
        "row 17",
        "\"Freq\"");
  }
}
