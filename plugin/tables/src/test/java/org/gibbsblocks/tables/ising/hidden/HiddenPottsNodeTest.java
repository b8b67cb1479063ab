package org.gibbsblocks.tables.ising.hidden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;
import org.junit.jupiter.api.Test;

/** The node on made-up maps: three bands across 26 x 30 sites, too wide for exact sums. */
class HiddenPottsNodeTest {
  private static final int ROWS = 26;
  private static final int COLUMNS = 30;
  private static final double[] NOISE =
      DoubleStream.generate(new Random(2)::nextGaussian).limit(2000).toArray();

  private static int band(int site) {
    return site % COLUMNS / 10;
  }

  /** Two classes: the middle band and the rest. */
  private static String reading(int site) {
    return site % 37 == 5
        ? ""
        : String.format(Locale.ROOT, "%.2f", 10 + 2 * (band(site) % 2) + NOISE[site]);
  }

  private static String[] sites(String header, IntFunction<String> cells) {
    return Stream.concat(
            Stream.of("Row,Column," + header),
            IntStream.range(0, ROWS * COLUMNS)
                .mapToObj(
                    site ->
                        (site / COLUMNS + 1)
                            + ","
                            + (site % COLUMNS + 1)
                            + ","
                            + cells.apply(site)))
        .toArray(String[]::new);
  }

  private static String joined(int count, IntFunction<String> cell) {
    return IntStream.range(0, count).mapToObj(cell).collect(Collectors.joining(","));
  }

  private static String[] grid(IntFunction<String> cells) {
    return Stream.concat(
            Stream.of("X," + joined(COLUMNS, column -> "V" + (column + 1))),
            IntStream.range(0, ROWS)
                .mapToObj(
                    row ->
                        (row + 1)
                            + ","
                            + joined(COLUMNS, column -> cells.apply(row * COLUMNS + column))))
        .toArray(String[]::new);
  }

  private static Trial on(String... lines) {
    return Trial.of(new HiddenPottsNode())
        .table(SegmenterSettings.DATA, lines)
        .set("tolerance", "1");
  }

  private static double wrong(Trial.Ran ran, IntFunction<Integer> truth) {
    double[] states = ran.numbers("sites", "State");
    return IntStream.range(0, states.length)
            .filter(site -> states[site] != truth.apply(site) + 1)
            .count()
        / (double) states.length;
  }

  private static void assertRefused(Trial trial, String... parts) {
    assertThatThrownBy(trial::run).isInstanceOf(Refusal.class).hasMessageContainingAll(parts);
  }

  @Test
  void findsTheClassesAndGivesAModelThatTheSamplerTakes() {
    Trial.Ran ran = on(sites("Signal,Truth", site -> reading(site) + "," + band(site) % 2)).run();

    assertThat(ran.figure("States")).isEqualTo(2);
    assertThat(ran.texts("summary", "Status")).containsExactly("OK");
    assertThat(wrong(ran, site -> band(site) % 2)).isLessThan(0.05);
    assertThat(ran.numbers("classes", "Mean")).containsExactly(new double[] {10, 12}, within(0.2));
    assertThat(ran.numbers("classes", "Std. deviation"))
        .containsExactly(new double[] {1, 1}, within(0.15));
    assertThat(ran.table("sites").schema().names())
        .containsExactly(
            "Row",
            "Column",
            "Signal",
            "Truth",
            "State",
            "Probability",
            "Probability 1",
            "Probability 2");
    Trial.Ran drawn =
        Trial.of(new IsingSamplerNode()).table(DataSettings.MODEL, ran.table("model")).run();
    assertThat(drawn.texts("samples", "Value")).hasSize(ROWS * COLUMNS).isSubsetOf("1", "2");
  }

  @Test
  void everyLayoutAndOrderGivesTheSameFit() {
    String[] rows = sites("Value", HiddenPottsNodeTest::reading);
    Trial.Ran clean = on(rows).set("states", "2").run();
    Collections.shuffle(Arrays.asList(rows).subList(1, rows.length), new Random(1));
    String[] items = {
      joined(ROWS * COLUMNS, site -> "r" + (site / COLUMNS + 1) + "c" + (site % COLUMNS + 1)),
      joined(ROWS * COLUMNS, HiddenPottsNodeTest::reading)
    };
    Trial.Ran grid =
        on(grid(HiddenPottsNodeTest::reading)).set("layout", "grid").set("states", "2").run();

    assertThat(grid.numbers("sites", "Probability"))
        .isEqualTo(clean.numbers("sites", "Probability"));
    for (Trial trial : List.of(on(rows), on(items))) {
      assertThat(trial.set("states", "2").run().figure("Log-likelihood"))
          .isEqualTo(clean.figure("Log-likelihood"));
    }
  }

  @Test
  void twoChannelsTellApartWhatNeitherDoesAlone() {
    Trial.Ran ran =
        on(sites(
                "Red,Green",
                site ->
                    (NOISE[site] + (band(site) > 0 ? 3 : 0) + (band(site) == 2 ? 0.5 : 0))
                        + ","
                        + (site % 9 == 0
                            ? ""
                            : 0.6 * NOISE[site]
                                + 0.8 * NOISE[site + 1000]
                                + (band(site) == 2 ? 3 : 0))))
            .set("states", "3")
            .run();

    assertThat(wrong(ran, HiddenPottsNodeTest::band)).isLessThan(0.02);
    assertThat(ran.numbers("classes", "Correlation with Green"))
        .containsExactly(new double[] {0.6, 1, 0.6, 1, 0.6, 1}, within(0.12));
  }

  @Test
  void noisyLabelsGetAConfusionMatrix() {
    IntFunction<String> label =
        site -> (band(site) % 2 == 1) == (NOISE[site] < 1.036) ? "wood" : "field";
    Trial.Ran ran = on(sites("Cover", label)).run();

    assertThat(wrong(ran, site -> band(site) % 2)).isLessThan(0.05);
    assertThat(ran.texts("classes", "Label")).containsExactly("field", "wood", "field", "wood");
    assertThat(ran.numbers("classes", "Probability"))
        .containsExactly(new double[] {0.85, 0.15, 0.15, 0.85}, within(0.06));
    assertThat(on(grid(label)).set("layout", "grid").run().figure("BIC"))
        .isEqualTo(ran.figure("BIC"));
  }

  @Test
  void aRareScatteredClassGetsAFieldAndNoCoupling() {
    Trial.Ran ran =
        on(sites("Value", site -> "" + (NOISE[site] + (NOISE[site + 1000] > 1.28 ? 5 : 0))))
            .set("states", "2")
            .run();

    assertThat(ran.texts("model", "Term")).containsExactly("field", "coupling");
    assertThat(ran.numbers("model", "Lower")[1]).isNegative();
    assertThat(ran.numbers("model", "Upper")[1]).isPositive();
    assertThat(ran.numbers("classes", "Share")[1]).isCloseTo(0.1, within(0.03));
  }

  @Test
  void pureNoiseIsSaidToHaveNoClasses() {
    assertThat(
            on(sites("Value", site -> "" + NOISE[site]))
                .set("states", "2")
                .run()
                .texts("summary", "Status")
                .get(0))
        .contains("One class fits better");
  }

  @Test
  void mapsWithoutAMaximumAreRefusedWithTheCause() {
    assertRefused(on(sites("Value", site -> "1.5")), "constant", "1.5");
    assertRefused(on(sites("Value", site -> "")), "has no values");
    assertRefused(on(sites("Value", site -> "oak")), "constant", "oak");
    assertRefused(
        on(sites("Value", site -> band(site) + ".5")).set("states", "4"),
        "more classes than values",
        "3");
    assertRefused(
        on(sites("Value", site -> band(site) == 1 ? "14.5" : "" + (10 + NOISE[site])))
            .set("states", "2"),
        "collapses",
        "14.5",
        "missing-values");
    assertRefused(
        on(sites("A,B", site -> NOISE[site] + "," + 2 * NOISE[site])), "channel 2 follows");
    assertRefused(
        on(sites("Value", site -> site == 7 ? "-9999" : reading(site))), "-9999", "missing-values");
    assertRefused(on("Node,Value", "a,1.5", "b,2.5"), "no Row and Column");
  }

  @Test
  void aMapPastTheLimitIsRefusedBeforeAnyFit() {
    assertRefused(
        on("Row,Column,Value", "1,1,0.5", "1,2,1.5", "2,1,2.5", "2000,2000,3.5"),
        "4,000,000 cells",
        "1,048,576");
  }
}
