package org.gibbsblocks.tables.ising.sampler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.tables.Trial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tables and the view, for models that the settings give. */
class SamplerOutputsTest {
  @Test
  void theLayoutsHoldTheSameSamples() {
    Trial trial = Trials.lattice(2, 3, "coupling=0.2", "samples=2", "spins=0/1");
    Trial.Ran sites = trial.run();
    List<String> v = sites.texts("samples", "Value");

    assertThat(sites.lines("samples")).hasSize(13).startsWith("Sample,Row,Column,Node,Value");
    assertThat(sites.lines("samples").get(10)).isEqualTo("2,2,1,," + v.get(9));
    assertThat(trial.set("layout", "grid").run().lines("samples"))
        .hasSize(5)
        .startsWith("Sample,Row,Column 1,Column 2,Column 3")
        .endsWith("2,2," + String.join(",", v.subList(9, 12)));
    assertThat(trial.set("layout", "items").run().lines("samples"))
        .containsExactly(
            "Sample,r1c1,r1c2,r1c3,r2c1,r2c2,r2c3",
            "1," + String.join(",", v.subList(0, 6)),
            "2," + String.join(",", v.subList(6, 12)));
  }

  @Test
  void onlyTheWideLayoutsHaveColumnsThatAreNotKnownBeforehand() {
    Trial trial = Trials.lattice(2, 2);
    Trial.Ran ran = trial.run();

    for (var port : new IsingSamplerNode().info().outPorts()) {
      assertThat(trial.configure().schema(port)).contains(ran.table(port.name()).schema());
    }
    assertThat(trial.set("layout", "grid").configure().schema(SamplerPorts.SAMPLES)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1/+1", "0/1"})
  void statisticsAreThoseOfTheSamples(String spins) {
    Trial.Ran ran =
        Trials.lattice(2, 2, "neighbours=8", "field=0.3", "coupling=-0.2", "samples=20")
            .set("spins", spins)
            .run();
    double[] values = ran.numbers("samples", "Value");

    for (int k = 0; k < 20; k++) {
      double[] x = Arrays.copyOfRange(values, 4 * k, 4 * k + 4);
      double sum = x[0] + x[1] + x[2] + x[3];
      double horizontal = x[0] * x[1] + x[2] * x[3];
      double vertical = x[0] * x[2] + x[1] * x[3];
      double pairs = horizontal + vertical + x[0] * x[3] + x[2] * x[1];
      double[] row =
          Arrays.stream(ran.lines("statistics").get(k + 1).split(",", -1))
              .mapToDouble(Double::parseDouble)
              .toArray();
      long positive = Arrays.stream(x).filter(spin -> spin == 1).count();
      double[] expected = {
        k + 1,
        sum / 4,
        Math.max(positive, 4 - positive) / 4.0,
        -0.3 * sum + 0.2 * pairs,
        sum,
        pairs,
        horizontal,
        vertical,
        x[0] * x[3],
        x[2] * x[1]
      };
      assertThat(row).containsExactly(expected, within(1e-12));
      assertThat(Arrays.copyOfRange(ran.numbers("terms", "Statistic"), 2 * k, 2 * k + 2))
          .containsExactly(new double[] {sum, pairs}, within(0.0));
    }
  }

  @Test
  void aNodeWithNothingSetRuns() {
    assertThat(Trials.with().run().figure("Sites")).isEqualTo(32 * 32);
  }

  @Test
  void aPottsFieldFavoursTheFirstState() {
    Trial.Ran ran = Trials.lattice(50, 80, "spins=potts", "states=3", "field=1").run();
    double first = ran.texts("samples", "Value").stream().filter("1"::equals).count();

    assertThat(ran.texts("samples", "Value")).containsOnly("1", "2", "3");
    // Four standard errors.
    assertThat(first / 4000).isCloseTo(Math.E / (Math.E + 2), within(0.032));
    assertThat(ran.numbers("statistics", "Largest share")).containsExactly(first / 4000);
    assertThat(ran.texts("statistics", "Mean spin")).containsExactly("");
  }

  @ParameterizedTest
  @EnumSource
  void aHundredSamplesAreFiftyAndFifty(SamplingMethod method) {
    Trial trial = Trials.lattice(3, 4, "coupling=0.3", "field=0.1").set("method", method.name());
    List<String> whole = trial.set("samples", "100").run().lines("samples");
    List<String> parts =
        new ArrayList<>(trial.set("samples", "50").threads(3).run().lines("samples"));
    parts.addAll(trial.set("first-sample", "51").threads(2).run().lines("samples").subList(1, 601));

    assertThat(parts).isEqualTo(whole);
  }

  @Test
  void whatAutoChoseCanBePinned() {
    Trial trial = Trials.lattice(40, 40, "coupling=0.6", "field=0.001", "samples=3");
    Trial.Ran auto = trial.run();
    for (String column : List.of("Method", "Burn-in", "Thinning")) {
      trial.set(column.toLowerCase(Locale.ROOT), auto.texts("summary", column).get(0));
    }

    assertThat(auto.texts("summary", "Exact")).containsExactly("false");
    assertThat(auto.figure("R-hat")).isBetween(1.0, 1.05);
    assertThat(auto.report().warnings()).isEmpty();
    assertThat(trial.run().lines("samples")).isEqualTo(auto.lines("samples"));
  }

  @Test
  void aBurnInThatIsTooShortIsRunAndReported() {
    Trial.Ran ran = Trials.lattice(32, 32, "coupling=0.7", "method=gibbs", "burn-in=10").run();

    assertThat(ran.figure("Sweeps")).isEqualTo(10);
    assertThat(ran.texts("summary", "Converged")).containsExactly("false");
    assertThat(ran.figure("R-hat")).isGreaterThan(2);
    assertThat(ran.report().warnings()).singleElement().asString().contains("may not follow");
  }

  @Test
  void statisticsComeWithoutTheSamples() {
    Trial trial = Trials.lattice(3, 3, "coupling=0.2", "samples=5");
    List<String> statistics = trial.run().lines("statistics");
    Trial.Ran ran = trial.set("write-samples", "false").run();

    assertThat(ran.lines("statistics")).isEqualTo(statistics);
    assertThat(ran.lines("samples")).hasSize(1);
  }

  @Test
  void theViewHasSamplesAndTracesAndStaysSmall() {
    Trial trial =
        Trials.lattice(210, 220, "coupling=0.1", "method=gibbs", "burn-in=20", "samples=4");
    String json = trial.set("write-samples", "false").run().report().view().json();

    assertThat(json)
        .contains(
            "Sample 4", "Not exact", "Energy by sample", "Trial chains", "Share of the samples")
        .hasSizeLessThan(1_000_000);
  }

  @Test
  void theViewsOfManyModelsShareTheirRoomForSamples() {
    String[] models =
        IntStream.rangeClosed(0, 200)
            .mapToObj(k -> k == 0 ? "Model,Term,Estimate" : "m" + k + ",coupling,0.1")
            .toArray(String[]::new);
    Trial trial = Trials.lattice(1, 2, "samples=501", "write-samples=false");

    assertThat(trial.table(SamplerPorts.MODEL, models).run().report().view().json())
        .contains("The first 500 of 501 samples.");
  }
}
