package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.MAP;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertSameFit;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.List;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;
import org.gibbsblocks.tables.ising.sampler.SamplerPorts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A code for no value is never a state or a measurement. */
class NoDataCodesTest {
  private static final List<String> CLASSES =
      List.of("112.33", "1.2233", "211323", "3321.1", "122211");
  private static final Trial.Ran FIT = set(on(sites(CLASSES)), "spins=potts").run();

  private static List<String> coded(String code) {
    return sites(CLASSES, value -> value.isEmpty() ? code : value);
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "-", "#DIV/0!", "null"})
  void aWordForNoNumberIsMissing(String word) {
    assertSameFit(set(on(coded(word)), "spins=potts").run(), FIT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-9999", "255", "99", "-1", "cloud"})
  void aCodeIsAskedAboutAndTheModelRemembersIt(String code) {
    Trial.Ran fit = set(on(coded(code)), "spins=potts missing-values=" + code).run();

    assertRefused(set(on(coded(code)), "spins=potts"), "row 4", code, "missing-values");
    assertSameFit(fit, FIT);
    assertThat(
            on(coded(code))
                .table(DataSettings.MODEL, fit.table("model"))
                .run()
                .figure("Log-likelihood"))
        .isCloseTo(FIT.figure("Log-likelihood"), within(1e-9));
    assertThat(
            set(on(coded(code)), "spins=potts missing-values=none")
                .run()
                .texts("model", "State labels")
                .get(0))
        .contains(code);
  }

  @Test
  void aCodeIsNotTheSecondOfTwoStates() {
    assertRefused(
        on(sites(MAP, value -> value.equals("1") ? "1" : "-9999")), "-9999", "missing-values");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-9999", "-99", "9999", "-3.4028235E38", "-32768"})
  void aCodeInACovariateIsAskedAbout(String code) {
    String settings = "covariates=elev missing-covariates=drop-site";
    List<String> data =
        withColumn("elev", row -> row == 9 ? code : 100 + row * 37 % 400, sites(MAP));
    List<String> clean =
        withColumn("elev", row -> row == 9 ? "." : 100 + row * 37 % 400, sites(MAP));
    Trial.Ran fit = set(on(data), settings + " missing-values=" + code).run();
    Trial sampler = Trial.of(new IsingSamplerNode()).table(SamplerPorts.MODEL, fit.table("model"));

    assertRefused(set(on(data), settings), "row 9", "\"elev\"", "missing-values");
    assertSameFit(fit, set(on(clean), settings).run());
    assertThat(sampler.table(SamplerPorts.SITES, parse(data)).run().figure("Sites")).isEqualTo(29);
  }

  @Test
  void aMeasurementThatOnlyResemblesACodeStays() {
    List<String> data = withColumn("elev", row -> row == 9 ? 999 : 900 + row * 37 % 90, sites(MAP));
    assertThat(set(on(data), "covariates=elev").run().figure("Sites")).isEqualTo(30);
  }
}
