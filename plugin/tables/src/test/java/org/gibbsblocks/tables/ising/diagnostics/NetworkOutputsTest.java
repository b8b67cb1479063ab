package org.gibbsblocks.tables.ising.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.diagnostics.DiagnosticsSettings.DATA;
import static org.gibbsblocks.tables.ising.diagnostics.DiagnosticsSettings.MODEL;

import java.util.List;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.likelihood.IsingLikelihoodNode;
import org.junit.jupiter.api.Test;

/** What the node says of a questionnaire's network, against closed forms. */
class NetworkOutputsTest {
  private static final String TWO_ITEMS =
      answers("a,b", "0,0*400", "0,1*100", "1,0*200", "1,1*300");

  @Test
  void twoItemsHaveTheFiguresOfTheirTable() {
    Trial.Ran ran =
        diagnose(TWO_ITEMS, fit(TWO_ITEMS).set("spins", "0/1")).set("resamples", "400").run();
    double logOdds = Math.log(400.0 * 300 / (100 * 200));
    double error = Math.sqrt(1 / 400.0 + 1 / 100.0 + 1 / 200.0 + 1 / 300.0);
    assertThat(ran.numbers("edges", "Estimate")[0]).isCloseTo(logOdds, within(1e-6));
    assertThat(ran.numbers("edges", "Lower")[0])
        .isCloseTo(logOdds - 1.96 * error, within(0.4 * error));
    assertThat(ran.numbers("edges", "Upper")[0])
        .isCloseTo(logOdds + 1.96 * error, within(0.4 * error));
    assertThat(ran.numbers("items", "Accuracy")).containsExactly(0.7, 0.7);
    assertThat(ran.numbers("items", "Predictability")).containsExactly(0.4, 0.25);
    // The square of the correlation.
    assertThat(ran.numbers("items", "Explained variance")[0]).isCloseTo(1 / 6.0, within(1e-9));
    assertThat(ran.report().warnings()).isEmpty();
  }

  @Test
  void aTypedModelHasCentralitiesAndNoBootstrap() {
    Trial.Ran ran =
        Trial.of(new IsingDiagnosticsNode())
            .table(DATA, "a,b,c", "1,1,0", "0,0,1", "1,0,1")
            .table(MODEL, "Term,Source,Target,Estimate", "coupling,a,b,0.5", "coupling,c,b,-0.25")
            .run();
    assertThat(ran.numbers("items", "Strength")).containsExactly(0.5, 0.75, 0.25);
    assertThat(ran.numbers("items", "Expected influence")).containsExactly(0.5, 0.25, -0.25);
    assertThat(ran.lines("edges")).contains("a,b,0.5,,,,", "b,c,-0.25,,,,");
    assertThat(ran.report().warnings()).singleElement().asString().contains("how it was fitted");
  }

  @Test
  void constantItemsAreCountedAndThreadsChangeNothing() {
    String rare = answers("a,b,c", "0,0,0*40", "0,1,0*10", "1,0,0*10", "1,1,0*39", "1,1,1*1");
    Trial trial = diagnose(rare, fit(rare).set("estimator", "nodewise")).set("resamples", "200");
    Trial.Ran one = trial.run();
    Trial.Ran three = trial.threads(3).run();
    // The one respondent is absent from 37% of the bootstrap resamples and 40% of the subsets.
    assertThat(one.figure("Refits with a constant item")).isCloseTo(153, within(30.0));
    assertThat(one.figure("Failed refits")).isZero();
    for (String port : List.of("checks", "summary", "items", "edges", "stability")) {
      assertThat(three.lines(port)).isEqualTo(one.lines(port));
    }
  }

  @Test
  void resamplesWithoutAnEstimateAreCountedAndToldOf() {
    String thin = answers("a,b", "0,0*40", "0,1*1", "1,0*20", "1,1*30");
    Trial.Ran ran = diagnose(thin, fit(thin)).set("resamples", "100").run();
    assertThat(ran.figure("Failed refits")).isCloseTo(77, within(21.0));
    assertThat(ran.report().warnings())
        .satisfiesExactly(
            warning -> assertThat(warning).contains("too narrow"),
            warning -> assertThat(warning).contains("can lower the CS coefficients"));
  }

  @Test
  void otherDataThanTheFittedAreToldOf() {
    String other = answers("a,b", "0,0*380", "0,1*120", "1,0*220", "1,1*280");
    assertThat(diagnose(other, fit(TWO_ITEMS)).set("resamples", "40").run().report().warnings())
        .anyMatch(warning -> warning.contains("other couplings"));
  }

  @Test
  void tooFewResamplesAreRefused() {
    assertThatThrownBy(() -> diagnose(TWO_ITEMS, fit(TWO_ITEMS)).set("resamples", "5").configure())
        .hasMessageContaining("at least 40");
  }

  private static Trial fit(String answers) {
    return Trial.of(new IsingLikelihoodNode()).table(DATA, answers).set("layout", "items");
  }

  private static Trial diagnose(String answers, Trial fit) {
    return Trial.of(new IsingDiagnosticsNode())
        .table(DATA, answers)
        .table(MODEL, fit.run().table("model"))
        .set("simulations", "39");
  }

  /** From patterns such as "0,1*100". */
  private static String answers(String header, String... patterns) {
    StringBuilder table = new StringBuilder(header);
    for (String pattern : patterns) {
      String[] parts = pattern.split("\\*", 2);
      table.append(("\n" + parts[0]).repeat(Integer.parseInt(parts[1])));
    }
    return table.toString();
  }
}
