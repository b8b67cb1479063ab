package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.MAP;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertSameFit;
import static org.gibbsblocks.tables.ising.likelihood.Tables.grid;
import static org.gibbsblocks.tables.ising.likelihood.Tables.headed;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same data mean the same in a fit and its evaluation, in groups, and in another layout. */
class SameReadingTest {
  private static final String[] TYPED = {"Term,Estimate", "field,0.5", "coupling,0.3"};

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          plot,x,y,Value       | row-column=x column-column=y couplings=anisotropic
          plot,bed,plant,Value | row-column=bed column-column=plant
          plot,y,x,Value       | sample-column=plot
          """)
  void aModelKeepsTheChosenColumns(String header, String settings) {
    assertEvaluatesAsFitted(
        headed(header, withColumn("plot", row -> row <= 12 ? "a" : "b", sites(MAP))), settings);
  }

  @Test
  void aGroupColumnNamedAsAnOutputColumnChains() {
    List<String> data = withColumn("State", row -> "Ohio", sites(MAP));
    Trial.Ran fit = set(on(data), "group-columns=State").run();
    Trial.Ran again =
        set(on(data), "group-columns=State").table(DataSettings.MODEL, fit.table("model")).run();

    assertThat(again.texts("summary", "State")).containsExactly("Ohio");
    assertThat(again.figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-10));
  }

  @Test
  void aModelKeepsTheChosenColumnsOfAGrid() {
    assertEvaluatesAsFitted(grid(MAP), "layout=grid item-columns=V1+V2+V3+V4");
  }

  @ParameterizedTest
  @CsvSource({"-1/+1, 2", "potts, 3"})
  void aGroupThatLacksAStateHasTheStatesOfAll(String spins, String last) {
    String[] data = {
      "Sample,Row,Column,Value", "a,1,1,1", "a,1,2,1", "b,1,1,2", "b,1,2," + last,
    };
    Trial.Ran pooled = on(data).table(DataSettings.MODEL, TYPED).set("spins", spins).run();
    Trial.Ran grouped =
        on(data)
            .table(DataSettings.MODEL, TYPED)
            .set("spins", spins)
            .set("group-columns", "Sample")
            .run();

    assertThat(grouped.numbers("summary", "Log-likelihood"))
        .containsExactly(pooled.numbers("samples", "Log probability"), within(1e-12));
  }

  @Test
  void aSharedCouplingJoinsAllItemsInTheLongFormToo() {
    String[] model = {"Term,Source,Target,Estimate", "coupling,,,0.3", "coupling,a,b,0.2"};
    Trial.Ran wide =
        on("a,b,c", "1,0,1").set("layout", "items").table(DataSettings.MODEL, model).run();
    Trial.Ran tall = on("Node,Value", "a,1", "b,0", "c,1").table(DataSettings.MODEL, model).run();

    double z = 2 * (Math.exp(1.1) + Math.exp(-0.1) + 2 * Math.exp(-0.5));
    assertThat(List.of(wide.figure("Log Z"), tall.figure("Log Z")))
        .allSatisfy(logZ -> assertThat(logZ).isCloseTo(Math.log(z), within(1e-12)));
  }

  @Test
  void unevenNumbersAboveAGridAreCoordinatesOnlyBesideThoseOfItsRows() {
    List<String> numbered = headed("1,2,3,6,7,8", grid(MAP));
    List<String> gapped =
        MAP.stream().map(row -> row.substring(0, 3) + "  " + row.substring(3)).toList();

    assertSameFit(
        on(withColumn("Row", row -> row, numbered)).set("layout", "grid").run(),
        on(sites(gapped)).run());
    assertSameFit(on(numbered).set("layout", "grid").run(), on(sites(MAP)).run());
  }

  @Test
  void respondentsKeepTheirRowNumbersPastAnEmptyRow() {
    Trial.Ran ran =
        on("a,b", "1,0", ",", "0,0").set("layout", "items").table(DataSettings.MODEL, TYPED).run();

    assertThat(ran.texts("samples", "Sample")).containsExactly("1", "3");
  }

  @Test
  void aMissingValueOnAFixedRingAddsNoParameter() {
    List<String> map = new ArrayList<>(MAP);
    map.set(0, "11.001");

    Trial.Ran fit = set(on(sites(map)), "boundary=fixed field-terms=per-row couplings=none").run();

    assertThat(fit.texts("model", "Source")).containsExactly("2", "3", "4");
    assertThat(fit.numbers("model", "Estimate")).containsExactly(new double[3], within(1e-8));
  }

  private static void assertEvaluatesAsFitted(List<String> data, String settings) {
    Trial.Ran fit = set(on(data), settings).run();

    assertThat(
            on(data).table(DataSettings.MODEL, fit.table("model")).run().figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-10));
  }
}
