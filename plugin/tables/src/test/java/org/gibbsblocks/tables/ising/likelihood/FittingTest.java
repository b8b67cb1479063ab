package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.MAP;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertSameFit;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.shuffled;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the fit's outputs say, against closed forms and against each other. */
class FittingTest {
  private static final List<String> OTHER =
      List.of("001100", "001110", "100110", "110000", "110001");

  @Test
  void twoItemsHaveTheClosedFormOfATwoByTwoTable() {
    List<String> lines = new ArrayList<>(List.of("a,b"));
    Map.of("0,0", 30, "0,1", 10, "1,0", 15, "1,1", 45)
        .forEach((line, count) -> lines.addAll(Collections.nCopies(count, line)));
    double logOddsRatio = Math.log(30.0 * 45 / (10 * 15));
    double error = Math.sqrt(1 / 30.0 + 1 / 10.0 + 1 / 15.0 + 1 / 45.0);
    double g =
        2
            * (30 * Math.log(30 / 18.0)
                + 10 * Math.log(10 / 22.0)
                + 15 * Math.log(15 / 27.0)
                + 45 * Math.log(45 / 33.0));

    Trial.Ran ran = set(on(lines), "layout=items spins=0/1").run();

    assertThat(ran.lines("model").get(3)).startsWith("coupling a - b,").contains(",coupling,a,b,,");
    assertThat(ran.numbers("model", "Estimate"))
        .containsExactly(
            new double[] {Math.log(0.5), Math.log(1 / 3.0), logOddsRatio}, within(1e-8));
    assertThat(ran.numbers("model", "Std. error")[2]).isCloseTo(error, within(1e-6));
    assertThat(ran.numbers("model", "z")[2]).isCloseTo(logOddsRatio / error, within(1e-5));
    assertThat(ran.numbers("model", "Upper")[2])
        .isCloseTo(logOddsRatio + 1.959964 * error, within(1e-6));
    assertThat(ran.figure("Independence statistic")).isCloseTo(g, within(1e-7));
    assertThat(ran.figure("AIC")).isCloseTo(6 - 2 * ran.figure("Log-likelihood"), within(1e-9));
    assertThat(Arrays.stream(ran.numbers("samples", "Log probability")).sum())
        .isCloseTo(ran.figure("Log-likelihood"), within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "boundary=fixed", "spins=0/1 neighbours=8", "spins=potts boundary=cylinder"})
  void theEstimateIsTheTopOfTheLikelihoodAndItsErrorTheCurvature(String settings) {
    List<String> data =
        sites(List.of(" 100011", "11.0000", "0100 11", "0001110", "1001.0 ", "1101001"));
    Trial.Ran fit = set(on(data), settings).run();
    double[] top = fit.numbers("model", "Estimate");
    double step = 1e-3;
    List<String> models = new ArrayList<>(List.of("Model,Term,State,Estimate"));
    for (int k = 0; k < 9; k++) {
      int third = k / 3;
      models.add(
          k + ",field," + fit.texts("model", "State").get(0) + "," + (top[0] + (third - 1) * step));
      models.add(k + ",coupling,," + (top[1] + (k % 3 - 1) * step));
    }

    double[] l =
        set(on(data), settings)
            .table(DataSettings.MODEL, parse(models))
            .run()
            .numbers("summary", "Log-likelihood");

    double field = (2 * l[4] - l[1] - l[7]) / step / step;
    double coupling = (2 * l[4] - l[3] - l[5]) / step / step;
    double mixed = (l[2] + l[6] - l[0] - l[8]) / 4 / step / step;
    double determinant = field * coupling - mixed * mixed;
    assertThat(new double[] {l[7] - l[1], l[5] - l[3]})
        .containsOnly(new double[] {0}, within(1e-6));
    assertThat(fit.numbers("model", "Std. error"))
        .containsExactly(
            new double[] {Math.sqrt(coupling / determinant), Math.sqrt(field / determinant)},
            within(5e-3));
  }

  @Test
  void theConventionsDescribeOneLawOnATorus() {
    double[] signs = set(on(sites(MAP)), "boundary=torus").run().numbers("model", "Estimate");
    double field = signs[0];
    double coupling = signs[1];

    assertThat(set(on(sites(MAP)), "boundary=torus spins=0/1").run().numbers("model", "Estimate"))
        .containsExactly(new double[] {2 * field - 8 * coupling, 4 * coupling}, within(1e-7));
    assertThat(set(on(sites(MAP)), "boundary=torus spins=potts").run().numbers("model", "Estimate"))
        .containsExactly(new double[] {2 * field, 2 * coupling}, within(1e-7));
  }

  @Test
  void fittedProbabilitiesAddUpToTheCountOfEachState() {
    Trial.Ran ran =
        set(on(sites(List.of("aabbc", "abbcc", "caacb", "ccaab"))), "spins=potts").run();
    double[] probabilities = ran.numbers("sites", "Probability");

    assertThat(ran.texts("model", "State")).containsExactly("b", "c", "");
    assertThat(ran.texts("sites", "State").subList(0, 4)).containsExactly("a", "b", "c", "a");
    assertThat(IntStream.range(0, 20).mapToDouble(site -> probabilities[3 * site + 1]).sum())
        .isCloseTo(6, within(1e-7));
  }

  @Test
  void samplesArePooledOrFittedAlone() {
    List<String> both = new ArrayList<>(withColumn("Sample", row -> "north", sites(MAP)));
    both.addAll(withColumn("Sample", row -> "south", sites(OTHER.subList(0, 4))).subList(1, 25));
    Trial.Ran pooled = on(shuffled(both, 1)).run();
    Trial.Ran alone = on(both).set("group-columns", "Sample").threads(2).run();

    assertThat(pooled.texts("samples", "Sample")).containsExactly("north", "south");
    assertThat(pooled.numbers("samples", "Observed sites")).containsExactly(30, 24);
    assertThat(pooled.figure("Log Z")).isNaN();
    assertThat(pooled.numbers("samples", "Log probability")[0])
        .isCloseTo(
            on(sites(MAP))
                .table(DataSettings.MODEL, pooled.table("model"))
                .run()
                .figure("Log-likelihood"),
            within(1e-9));
    assertThat(alone.figure("Log-likelihood"))
        .isEqualTo(on(sites(MAP)).run().figure("Log-likelihood"));
    assertThat(
            on(both)
                .set("group-columns", "Sample")
                .table(DataSettings.MODEL, alone.table("model"))
                .run()
                .numbers("summary", "Log-likelihood"))
        .containsExactly(alone.numbers("summary", "Log-likelihood"), within(1e-9));
  }

  @Test
  void aGroupWithoutAnEstimateSaysWhy() {
    List<String> both = new ArrayList<>(withColumn("plot", row -> "a", sites(MAP)));
    both.addAll(withColumn("plot", row -> "b", sites(List.of("000", "000"))).subList(1, 7));
    Trial.Ran ran = set(on(both), "group-columns=plot on-failure=missing").run();

    assertThat(ran.texts("model", "plot")).containsExactly("a", "a");
    assertThat(ran.texts("summary", "Status").get(0)).isEqualTo("OK");
    assertThat(ran.texts("summary", "Status").get(1)).contains("finite");
    assertRefused(set(on(both), "group-columns=plot"), "plot = b");
  }

  @Test
  void missingCovariatesAreRefusedFilledOrDropped() {
    IntFunction<Object> water = row -> row * 7 % 5;
    List<String> lacking =
        withColumn("water", row -> row == 8 ? "NA" : water.apply(row), sites(MAP));
    double mean = IntStream.of(2, 7, 9, 14).map(row -> row * 7 % 5).average().orElseThrow();
    List<String> filled =
        withColumn("water", row -> row == 8 ? mean : water.apply(row), sites(MAP));
    List<String> without = new ArrayList<>(lacking);
    without.remove(8);

    assertRefused(set(on(lacking), "covariates=water"), "row 8", "\"water\"", "missing-covariates");
    assertSameFit(
        set(on(lacking), "covariates=water missing-covariates=neighbour-mean").run(),
        set(on(filled), "covariates=water").run());
    assertSameFit(
        set(on(lacking), "covariates=water missing-covariates=drop-site").run(),
        set(on(without), "covariates=water").run());
  }

  @Test
  void thePseudoLikelihoodIsTheProductOfTheConditionalProbabilities() {
    Trial.Ran ran =
        set(
                on(sites(List.of("110001", "1.1000", "010..1", "000111"))),
                "estimator=pseudo-likelihood")
            .run();
    double sum =
        Arrays.stream(ran.numbers("sites", "Residual"))
            .filter(Double::isFinite)
            .map(residual -> Math.log(1 - Math.abs(residual)))
            .sum();

    assertThat(ran.figure("Objective")).isCloseTo(sum, within(1e-9));
  }

  @Test
  void aWideMapHasConditionalProbabilitiesAndNoLikelihood() {
    Trial.Ran ran = set(on(survey(60, 60, 2, 1)), "layout=grid estimator=pseudo-likelihood").run();
    Trial evaluation = on(survey(60, 60, 2, 1)).table(DataSettings.MODEL, ran.table("model"));

    assertThat(ran.figure("Log-likelihood")).isNaN();
    assertThat(ran.texts("sites", "Probability")).containsOnly("");
    assertThat(ran.texts("sites", "Conditional probability")).hasSize(3600).doesNotContain("");
    assertRefused(evaluation.set("estimator", "exact"), "memory", "pseudo-likelihood");
    assertThat(evaluation.set("estimator", "pseudo-likelihood").run().lines("sites"))
        .isEqualTo(ran.lines("sites"));
  }

  @Test
  void independentSitesAreNeverTooWide() {
    List<String> data = survey(60, 60, 2, 1);
    double share =
        String.join("", data.subList(1, 61)).chars().filter(c -> c == '1').count() / 3600.0;
    Trial.Ran ran = set(on(data), "layout=grid couplings=none").run();

    assertThat(ran.figure("Log-likelihood"))
        .isCloseTo(
            3600 * (share * Math.log(share) + (1 - share) * Math.log(1 - share)), within(1e-7));
    assertThat(ran.numbers("sites", "Probability")[0]).isCloseTo(share, within(1e-9));
  }

  @Test
  void neitherThreadsNorTheOrderOfRowsChangeAnything() {
    List<String> data = withColumn("id", row -> row, survey(90, 5, 2, 3));
    Trial.Ran one = set(on(data), "layout=items estimator=pseudo-likelihood").run();
    Trial.Ran other =
        set(on(shuffled(data, 1)), "layout=items estimator=pseudo-likelihood").threads(3).run();

    for (String port : List.of("model", "summary", "sites", "samples")) {
      assertThat(other.lines(port)).isEqualTo(one.lines(port));
    }
  }

  @Test
  void theViewShowsWhatSuitsTheSites() {
    assertThat(on(sites(MAP)).run().report().view().json())
        .contains("Estimates", "Data", "Fitted probability", "Residual");
    assertThat(set(on(survey(80, 4, 2, 1)), "layout=items").run().report().view().json())
        .contains("Estimates", "Couplings")
        .doesNotContain("Residual");
  }
}
