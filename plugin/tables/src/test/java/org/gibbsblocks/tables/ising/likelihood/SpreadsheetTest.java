package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.headed;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The model table as a person reads it, and as it comes back from a spreadsheet. */
class SpreadsheetTest {
  @Test
  void nothingIsMissingUpToTheInterval() {
    List<String> model = on(Tables.sites(Tables.MAP)).run().lines("model");
    assertThat(model.get(0)).startsWith("Parameter,Estimate,Std. error,z,p,Lower,Upper,");
    assertThat(model.stream().flatMap(line -> Stream.of(line.split(",")).limit(7)))
        .doesNotContain("");
  }

  @ParameterizedTest
  @CsvSource({
    "007, 7",
    "1.10, 1.1",
    "2E3, 2.00E+03",
    "123456789012, 1.23457E+11",
    "1-2, 02-Jan",
    "1/2, 46024",
    "1.5, 01. Mai",
    "MAR1, 3/1/2026",
    "SEPT2, 2026-09-02",
    "10:30, 10:30:00 AM",
    "5%, 0.05",
    "-a, #NAME?",
    "+b, ''"
  })
  void aConvertedNameIsReadAsItWasWritten(String name, String converted) {
    List<String> data = headed("a," + name + ",b", survey(60, 3, 2, 1));
    Trial.Ran fit = on(data).set("layout", "items").run();
    List<String> saved = replaced(fit, Map.of(name, converted, "-1/+1", "-1"));
    assertThat(saved).isNotEqualTo(fit.lines("model"));
    Trial.Ran again = on(data).table(DataSettings.MODEL, parse(saved)).run();
    assertThat(again.figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-9));
    assertThat(again.texts("model", "Parameter"))
        .containsExactlyInAnyOrderElementsOf(fit.texts("model", "Parameter"));
  }

  @Test
  void whatAPersonTypedStands() {
    List<String> data = headed("a,007,b", survey(60, 3, 2, 1));
    Trial.Ran fit = on(data).set("layout", "items").run();
    List<String> edited = replaced(fit, Map.of("-1/+1", "0/1", "007", "12", "a|007|b", "a|12|b"));
    Trial.Ran again = on(headed("a,12,b", data)).table(DataSettings.MODEL, parse(edited)).run();
    assertThat(again.texts("model", "Spins")).containsOnly("0/1");
    assertThat(again.texts("model", "Parameter")).contains("field 12");
  }

  private static List<String> replaced(Trial.Ran fit, Map<String, String> cells) {
    return fit.lines("model").stream()
        .map(
            line ->
                Stream.of(line.split(",", -1))
                    .map(cell -> cells.getOrDefault(cell, cell))
                    .collect(Collectors.joining(",")))
        .toList();
  }
}
