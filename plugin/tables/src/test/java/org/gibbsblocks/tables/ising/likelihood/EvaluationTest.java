package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.MAP;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.node;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.shuffled;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Model tables: typed by hand and checked by brute force, or written by a fit and read back. */
class EvaluationTest {
  private static final List<String> HOLED =
      List.of(" 100011", "11.0000", "0100 11", "0001110", "1001.0 ", "1101001");

  @Test
  void aTypedModelMatchesBruteForce() {
    // The sites of a 2 x 3 map are bits 0 to 5, row by row. The fifth is missing.
    double[] water = {0.5, 1, -1, 2, 0, 3};
    List<String> data = withColumn("water", row -> water[row - 1], sites(List.of("101", "1.0")));
    double[] weights = new double[64];
    for (int bits = 0; bits < 64; bits++) {
      int state = bits;
      int[] x = IntStream.range(0, 6).map(site -> 2 * (state >> site & 1) - 1).toArray();
      weights[bits] =
          Math.exp(
              IntStream.range(0, 6).mapToDouble(site -> (0.2 - 0.3 * water[site]) * x[site]).sum()
                  + 0.4 * (x[3] + x[4] + x[5])
                  + 0.5 * (x[0] * x[1] + x[1] * x[2] + x[3] * x[4] + x[4] * x[5])
                  - 0.25 * (x[0] * x[3] + x[1] * x[4] + x[2] * x[5])
                  + 0.7 * x[1] * x[4]);
    }
    int observed = 0b001101;
    int known = 0b101111;
    double z = sum(weights, 0, 0);

    Trial.Ran ran =
        on(data)
            .table(
                DataSettings.MODEL,
                "term,source,target,estimate",
                "Field,,,0.2",
                "covariate,water,,-0.3",
                "row_field,2,,0.4",
                "horizontal coupling,,,0.5",
                "vertical coupling,,,-0.25",
                "coupling,r2c2,r1c2,0.7")
            .run();

    assertThat(ran.figure("Log Z")).isCloseTo(Math.log(z), within(1e-12));
    assertThat(ran.figure("Log-likelihood"))
        .isCloseTo(Math.log(sum(weights, known, observed) / z), within(1e-12));
    assertThat(ran.numbers("samples", "Observed sites")).containsExactly(5);
    for (int site = 0; site < 6; site++) {
      int bit = 1 << site;
      double given =
          sum(weights, known | bit, observed | bit) / sum(weights, known & ~bit, observed & ~bit);
      assertThat(ran.numbers("sites", "Probability")[site])
          .isCloseTo(sum(weights, bit, bit) / z, within(1e-12));
      assertThat(ran.numbers("sites", "Conditional probability")[site])
          .isCloseTo(given, within(1e-12));
      assertThat(ran.numbers("sites", "Residual")[site])
          .isCloseTo(site == 4 ? Double.NaN : (observed >> site & 1) - given, within(1e-12));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "spins=0/1",
        "spins=potts",
        "positive-value=0",
        "neighbours=8 couplings=anisotropic",
        "boundary=cylinder couplings=anisotropic",
        "boundary=torus field-terms=none",
        "boundary=fixed",
        "boundary=fixed field-terms=per-row penalty=ridge couplings=none",
        "field-terms=per-row",
        "couplings=none",
        "couplings=per-edge penalty=ridge",
        "covariates=water missing-covariates=neighbour-mean",
        "covariates=water missing-covariates=drop-site",
        "estimator=pseudo-likelihood",
        "estimator=coding coding-set=2",
        "estimator=monte-carlo draws=400"
      })
  void aMapsFitGivesBackItsLikelihood(String settings) {
    List<String> lines =
        new ArrayList<>(withColumn("water", row -> row == 9 ? "" : row * 7 % 5, sites(HOLED)));
    lines.set(0, "water,y,x,rot");

    assertRoundTrip(lines, settings + " value-column=rot");
  }

  @ParameterizedTest
  @CsvSource({
    "2,layout=items",
    "2,item-columns=q4+q2+q1",
    "2,layout=items couplings=isotropic",
    "2,layout=items couplings=isotropic field-terms=shared spins=0/1",
    "2,layout=items couplings=none",
    "2,layout=items penalty=lasso",
    "3,layout=items spins=potts",
    "3,layout=grid spins=potts field-terms=shared",
    "2,layout=grid boundary=cylinder"
  })
  void aWideTablesFitGivesBackItsLikelihood(int states, String settings) {
    assertRoundTrip(survey(80, 4, states, 5), settings);
  }

  @ParameterizedTest
  @ValueSource(strings = {"couplings=isotropic", "couplings=per-edge", "couplings=none"})
  void aGraphsFitGivesBackItsLikelihoodWithoutTheGraph(String settings) {
    List<String> data = survey(60, 5, 2, 6);
    Trial.Ran fit =
        set(on(data), "layout=items " + settings)
            .table(IsingSettings.GRAPH, "Source,Target", "q1,q2", "q3,q2", "q1,q3", "q3,q4")
            .run();

    assertThat(
            on(data).table(DataSettings.MODEL, fit.table("model")).run().figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-9));
  }

  @Test
  void eachValueOfAModelColumnIsEvaluated() {
    List<String> models = new ArrayList<>(List.of("Model,Term,Estimate"));
    for (int k = 0; k <= 10; k++) {
      models.addAll(List.of(k + ",field,0.1", k + ",coupling," + k / 10.0));
    }
    Trial.Ran all = on(sites(MAP)).table(DataSettings.MODEL, parse(shuffled(models, 1))).run();
    Trial.Ran third =
        on(sites(MAP))
            .table(DataSettings.MODEL, "Term,Estimate", "field,0.1", "coupling,0.3")
            .run();

    assertThat(all.numbers("summary", "Model")).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    assertThat(all.numbers("summary", "Log-likelihood")[3])
        .isEqualTo(third.figure("Log-likelihood"));
    assertThat(all.numbers("summary", "Log Z")[0])
        .isCloseTo(30 * Math.log(2 * Math.cosh(0.1)), within(1e-12));
    assertThat(all.texts("sites", "Model")).hasSize(11 * 30);
    assertThat(all.report().view().json()).contains("Log-likelihood of 11 models", "Most likely");
  }

  @Test
  void aModelAloneHasLogZAndMarginals() {
    Trial.Ran ran =
        set(node(), "rows=1 columns=10 spins=0/1")
            .table(DataSettings.MODEL, "Term,Estimate", "field,1", "coupling,0.7")
            .run();

    // Guyon and Hardouin (2009) give Z = 3.6420e7 for this chain.
    assertThat(Math.exp(ran.figure("Log Z"))).isCloseTo(3.6420e7, within(500.0));
    assertThat(ran.figure("Log-likelihood")).isNaN();
    assertThat(ran.numbers("sites", "Column")).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    assertThat(ran.numbers("samples", "Log probability")).isEmpty();
  }

  @Test
  void aModelsRowsSpellOutItsGraph() {
    Trial.Ran ran =
        node()
            .table(
                DataSettings.MODEL,
                "Term,Source,Target,Estimate",
                "coupling,007,7,0.5",
                "field,lone,,1")
            .run();

    assertThat(ran.figure("Log Z"))
        .isCloseTo(Math.log(4 * Math.cosh(0.5) * 2 * Math.cosh(1)), within(1e-12));
    assertThat(ran.texts("sites", "Node")).containsExactly("007", "7", "lone");
    assertThat(ran.numbers("sites", "Probability"))
        .containsExactly(new double[] {0.5, 0.5, 1 / (1 + Math.exp(-2))}, within(1e-12));
  }

  @Test
  void sitesWithoutValuesArePredicted() {
    Trial.Ran ran =
        on("Row,Column,water", "1,1,0", "1,2,2")
            .table(DataSettings.MODEL, "Term,Source,Estimate", "covariate,water,0.5")
            .run();

    assertThat(ran.figure("Log-likelihood")).isNaN();
    assertThat(ran.numbers("sites", "Probability"))
        .containsExactly(new double[] {0.5, 1 / (1 + Math.exp(-2))}, within(1e-12));
  }

  @Test
  void anotherColumnIsNotTakenForTheOneThatWasFitted() {
    List<String> lines = new ArrayList<>(sites(MAP));
    MemoryTable model = on(lines).run().table("model");
    lines.set(0, "Row,Column,irrigated");
    Trial.Ran ran = on(lines).table(DataSettings.MODEL, model).run();

    assertThat(ran.figure("Log-likelihood")).isNaN();
    assertThat(ran.report().warnings()).singleElement().asString().contains("value-column");
  }

  @Test
  void itemsMayHaveTheNamesOfCoordinates() {
    List<String> lines = new ArrayList<>(survey(80, 4, 2, 5));
    lines.set(0, "a,c,i,j");

    assertRoundTrip(lines, "layout=items");
  }

  @Test
  void dataInAnotherCodingAreMatchedOnlyWhereThatIsPlain() {
    Trial.Ran fit = on(sites(MAP)).set("field-terms", "per-row").run();
    List<String> signs = sites(MAP, value -> value.equals("1") ? "+1" : "-1");
    List<String> twos = sites(MAP, value -> value.equals("1") ? "2" : "1");

    for (Trial trial : List.of(on(signs), on(twos).set("positive-value", "2"))) {
      assertThat(trial.table(DataSettings.MODEL, fit.table("model")).run().figure("Log-likelihood"))
          .isCloseTo(fit.figure("Log-likelihood"), within(1e-9));
    }
    assertRefused(
        on(twos).table(DataSettings.MODEL, fit.table("model")), "row 1", "\"2\"", "positive-value");
  }

  private static void assertRoundTrip(List<String> data, String settings) {
    Trial.Ran fit = set(on(data), settings).run();
    MemoryTable asText = parse(shuffled(fit.lines("model"), 1));
    Trial.Ran again = on(data).table(DataSettings.MODEL, asText).run();

    assertThat(fit.figure("Log-likelihood")).isNegative();
    assertThat(again.figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-9));
    for (String column : List.of("Probability", "Conditional probability")) {
      assertThat(again.numbers("sites", column))
          .containsExactly(fit.numbers("sites", column), within(1e-9));
    }
  }

  private static double sum(double[] weights, int mask, int value) {
    return IntStream.range(0, 64)
        .filter(bits -> (bits & mask) == value)
        .mapToDouble(bits -> weights[bits])
        .sum();
  }
}
