package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.shuffled;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.junit.jupiter.api.Test;

/** Every fit's model table, read back as text with no setting, gives the fit's figures. */
class ModelRoundTripTest {
  private static final int CASES = 60;

  @Test
  void everyFitsModelTableGivesTheFitsFigures() {
    SoftAssertions softly = new SoftAssertions();
    int fitted = 0;
    for (int seed = 0; seed < CASES; seed++) {
      Case drawn = new Case(seed);
      Trial.Ran fit;
      try {
        fit = drawn.trial().run();
      } catch (Refusal noEstimate) {
        continue;
      }
      fitted++;
      softly
          .assertThatCode(() -> assertSameFigures(drawn.data, fit))
          .as("seed %d:%s", seed, drawn.settings)
          .doesNotThrowAnyException();
    }
    softly.assertAll();
    assertThat(fitted).isGreaterThan(CASES / 2);
  }

  @Test
  void aGapOnAFixedRingDoesNotDependOnACovariatesOrigin() {
    List<String> map = List.of("10.1001", "1100110", "0110011", "1001101", "0011010", "101.001");
    List<double[]> predictions = new ArrayList<>();
    for (int origin : new int[] {0, 140}) {
      List<String> data = Tables.withColumn("elev", k -> origin + k * 7 % 5, Tables.sites(map));
      Trial.Ran fit = set(on(data), "boundary=fixed field-terms=per-row covariates=elev").run();
      Trial.Ran again = on(data).table(DataSettings.MODEL, fit.table("model")).run();
      predictions.add(again.numbers("sites", "Conditional probability"));
    }
    assertThat(predictions.get(1)).containsExactly(predictions.get(0), within(1e-6));
  }

  private static void assertSameFigures(List<String> data, Trial.Ran fit) {
    Trial.Ran again =
        on(data).table(DataSettings.MODEL, parse(shuffled(fit.lines("model"), 1))).run();
    for (String figure :
        List.of(
            "summary/Log-likelihood",
            "summary/Log Z",
            "summary/Parameters",
            "summary/AIC",
            "summary/BIC",
            "summary/Sites",
            "summary/Samples",
            "samples/Log probability",
            "summary/Best map exponent",
            "sites/Probability",
            "sites/Conditional probability")) {
      String[] place = figure.split("/", 2);
      assertThat(again.numbers(place[0], place[1]))
          .as(figure)
          .containsExactly(fit.numbers(place[0], place[1]), within(1e-8));
    }
  }

  /** Small data in any layout, with any settings. */
  private static final class Case {
    private final Random random;
    private final List<String> data = new ArrayList<>();
    private final List<String> graph = new ArrayList<>();
    private final int states;
    private final double gaps;
    private String settings = "";

    Case(int seed) {
      random = new Random(1_000_003L * seed);
      states = random.nextInt(5) == 0 ? 3 : 2;
      gaps = random.nextBoolean() ? 0.12 : 0;
      choose(states == 3 ? "spins=potts" : any("", "spins=0/1", "spins=potts", "positive-value=0"));
      choose(
          "estimator="
              + (seed % 40 == 3
                  ? "monte-carlo draws=200"
                  : any("exact", "pseudo-likelihood", "coding")));
      choose(
          seed % 12 == 1
              ? "penalty=lasso"
              : any("", "penalty=ridge", "penalty=ridge", "penalty=lasso penalty-weight=2"));
      switch (random.nextInt(6)) {
        case 0 -> items();
        case 1 -> nodes();
        case 2 -> grid();
        default -> map();
      }
      vary(new Random(7_000_003L * seed));
    }

    /** Makes the covariate text, gives the edges classes, or parts the samples into groups. */
    private void vary(Random own) {
      if (own.nextBoolean()) {
        data.replaceAll(
            line ->
                line.replaceFirst(",14[0-2]$", ",sand")
                    .replaceFirst(",14[3-5]$", ",a=b|c")
                    .replaceFirst(",14[6-8]$", ",7"));
      }
      if (own.nextBoolean()) {
        graph.replaceAll(
            line ->
                line
                    + (line.startsWith("S")
                        ? ",Edge class"
                        : line.contains("3") ? ",1~2=x" : ",near"));
      }
      if (own.nextInt(3) == 0
          && !settings.contains("couplings=none")
          && !settings.contains("grid")) {
        data.replaceAll(
            line ->
                (line.matches("(Sample|q1),.*")
                        ? "Arm"
                        : (line.startsWith("s")
                                ? line.matches("s\\d*[02468],.*")
                                : own.nextBoolean())
                            ? "a"
                            : "b")
                    + ","
                    + line);
        choose("compare-column=Arm permutations=19");
      }
    }

    Trial trial() {
      Trial trial = set(on(data), settings);
      return graph.isEmpty() ? trial : trial.table(IsingSettings.GRAPH, parse(graph));
    }

    private void items() {
      wide("q", 40, 4);
      choose("layout=items");
      chooseNamedTerms();
      if (random.nextBoolean()) {
        graph.addAll(List.of("Source,Target", "q1,q2", "q3,q2", "q1,q3"));
      }
    }

    private void nodes() {
      data.add("Sample,Node,Value,elev");
      for (int sample = 0; sample < 12; sample++) {
        for (int node = 1; node <= 5; node++) {
          if (random.nextDouble() >= gaps) {
            data.add("s" + sample + ",n" + node + "," + value() + "," + covariate());
          }
        }
      }
      chooseNamedTerms();
      chooseCovariates();
      if (random.nextInt(3) > 0) {
        graph.addAll(List.of("Source,Target", "n1,n2", "n3,n2", "n1,n3", "n3,n4"));
      }
    }

    private void grid() {
      wide("V", 5, 6);
      choose("layout=grid");
      chooseLatticeTerms(false);
    }

    private void map() {
      int samples = random.nextBoolean() ? 1 : 3;
      double holes = random.nextInt(3) == 0 ? 0.08 : 0;
      double step = random.nextBoolean() ? 1 : 0.1;
      data.add("Sample,Row,Column,Value,elev");
      for (int sample = 0; sample < samples; sample++) {
        int first = random.nextInt(4) == 0 ? 2 : 1;
        for (int row = first; row <= 5; row++) {
          for (int column = 1; column <= 7 - states; column++) {
            if (random.nextDouble() >= holes) {
              data.add(
                  String.join(
                      ",", "s" + sample, "" + row * step, "" + column, value(), covariate()));
            }
          }
        }
      }
      chooseLatticeTerms(samples > 1);
      chooseCovariates();
    }

    private void wide(String prefix, int rows, int columns) {
      data.add(Tables.joined(columns, k -> prefix + (k + 1)));
      IntStream.range(0, rows).forEach(row -> data.add(Tables.joined(columns, k -> value())));
    }

    private void chooseNamedTerms() {
      choose("field-terms=" + any("auto", "shared", "per-node", "none"));
      choose("couplings=" + any("auto", "isotropic", "per-edge", "none"));
    }

    private void chooseLatticeTerms(boolean replicated) {
      choose("boundary=" + any("free", "cylinder", "torus", "fixed", "fixed"));
      choose(states == 2 ? any("", "", "neighbours=8") : "");
      choose("field-terms=" + any("auto", "per-row", "none", replicated ? "per-node" : "per-row"));
      choose("couplings=" + any("auto", "auto", "anisotropic", "per-edge", "none"));
    }

    private void chooseCovariates() {
      choose("value-column=Value");
      if (random.nextInt(3) > 0) {
        choose("covariates=elev missing-covariates=" + any("neighbour-mean", "drop-site"));
      }
    }

    private String value() {
      return random.nextDouble() < gaps ? "" : "" + random.nextInt(states);
    }

    private String covariate() {
      return random.nextDouble() < gaps / 2 ? "" : "" + (140 + random.nextInt(9));
    }

    private String any(String... choices) {
      return choices[random.nextInt(choices.length)];
    }

    private void choose(String setting) {
      settings += " " + setting;
    }
  }
}
