package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.MAP;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertSameFit;
import static org.gibbsblocks.tables.ising.likelihood.Tables.grid;
import static org.gibbsblocks.tables.ising.likelihood.Tables.joined;
import static org.gibbsblocks.tables.ising.likelihood.Tables.node;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.shuffled;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;
import static org.gibbsblocks.tables.ising.likelihood.Tables.with;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same data, however they are laid out, give the same fit. */
class LayoutsTest {
  private static final List<String> SURVEY = survey(120, 4, 2, 1);
  private static final Trial.Ran FIT = on(sites(MAP)).run();

  @Test
  void gridItemsAndNodesGiveTheFitOfTheSites() {
    List<String> items =
        List.of(joined(30, k -> "n" + k), String.join(",", String.join("", MAP).split("")));
    List<String> graph = new ArrayList<>(List.of("from,to"));
    List<String> nodes = new ArrayList<>(List.of("site,Value"));
    for (int k = 0; k < 30; k++) {
      nodes.add("n" + k + "," + MAP.get(k / 6).charAt(k % 6));
      if (k % 6 < 5) {
        graph.add("n" + k + ",n" + (k + 1));
      }
      if (k < 24) {
        graph.addAll(List.of("n" + k + ",n" + (k + 6), "n" + (k + 6) + ",n" + k));
      }
    }
    String shared = "layout=items couplings=isotropic field-terms=shared";
    List<String> places = List.of(joined(30, k -> "r" + (k / 6) + "c" + (k % 6)), items.get(1));

    assertSameFit(set(on(grid(MAP)), "layout=grid").run(), FIT);
    assertSameFit(on(nodes).table(IsingSettings.GRAPH, parse(graph)).run(), FIT);
    assertSameFit(set(on(items), shared).table(IsingSettings.GRAPH, parse(graph)).run(), FIT);
    assertSameFit(set(on(places), shared).run(), FIT);
  }

  @Test
  void aLongQuestionnaireGivesTheFitOfTheItems() {
    List<String> lines = new ArrayList<>(List.of("respondent,item,answer"));
    for (int row = 1; row < SURVEY.size(); row++) {
      for (int item = 0; item < 4; item++) {
        lines.add(row + ",q" + (item + 1) + "," + SURVEY.get(row).charAt(2 * item));
      }
    }
    Trial.Ran items = set(on(SURVEY), "layout=items").run();
    Trial.Ran sites = on(shuffled(lines, 1)).run();

    assertSameFit(sites, items);
    assertThat(items.figure("BIC"))
        .isCloseTo(sites.figure("BIC"), within(1e-8))
        .isCloseTo(-2 * items.figure("Log-likelihood") + 10 * Math.log(120), within(1e-8));
  }

  @ParameterizedTest
  @CsvSource({"0,1", "-7,5", "0.25,0.1", "5400000.5,12.5", "2000000000,1", "0,0.333"})
  void coordinatesStartAnywhereWithAnyStep(double first, double step) {
    List<String> lines = new ArrayList<>(List.of("y,x,disease"));
    for (int k = 0; k < 30; k++) {
      int row = k / 6;
      lines.add(
          (first + row * step) + "," + (first + k % 6 * step) + "," + MAP.get(row).charAt(k % 6));
    }
    Trial.Ran ran = on(shuffled(lines, 2)).run();

    assertSameFit(ran, FIT);
    assertThat(ran.texts("sites", "y").get(0))
        .isEqualTo(shuffled(lines, 2).get(1).split(",", -1)[0]);
  }

  @ParameterizedTest
  @CsvSource({
    "1,2",
    "-1,1",
    "no,yes",
    "N,Y",
    "-,+",
    "FALSE,True",
    "0.0,1.0",
    "absent,present",
    "' 0',1"
  })
  void anyUsualCodingGivesTheSameFit(String negative, String positive) {
    assertSameFit(on(sites(MAP, value -> value.equals("1") ? positive : negative)).run(), FIT);
  }

  @Test
  void spellingsOfOneValueMayBeMixed() {
    AtomicInteger row = new AtomicInteger();
    List<String> yes = List.of("yes", "YES", " Yes ", "1", "true");
    List<String> ill = List.of("krätzig", "Krätzig");

    assertSameFit(
        on(sites(MAP, v -> v.equals("1") ? yes.get(row.incrementAndGet() % 5) : "no")).run(), FIT);
    assertSameFit(
        on(sites(MAP, v -> v.equals("1") ? ill.get(row.incrementAndGet() % 2) : "здоров"))
            .set("positive-value", "KRÄTZIG")
            .run(),
        FIT);
  }

  @Test
  void thePositiveValueTurnsTheField() {
    List<String> lines = with(sites(MAP), "6,1,1", "6,2,1", "6,3,1");
    double[] turned = on(lines).set("positive-value", "0").run().numbers("model", "Estimate");
    double[] plain = on(lines).run().numbers("model", "Estimate");

    assertThat(turned[0]).isCloseTo(-plain[0], within(1e-8)).isNotCloseTo(0, within(1e-3));
    assertThat(turned[1]).isCloseTo(plain[1], within(1e-8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Row", "Row names", "ID", "plot", "X", "Unnamed: 0"})
  void aGridsLabelColumnIsLeftOut(String name) {
    assertSameFit(set(on(withColumn(name, row -> row, grid(MAP))), "layout=grid").run(), FIT);
    assertSameFit(
        set(on(withColumn(name, row -> "row " + row, grid(MAP))), "layout=grid").run(), FIT);
  }

  @Test
  void aColumnThatMayBeALabelOrStatesIsAskedAbout() {
    List<String> twoRows = withColumn("plot", row -> row - 1, grid(MAP.subList(0, 2)));
    List<String> potts =
        withColumn("A", row -> row, List.of("B,C,D", "1,2,2", "3,3,2", "1,1,3", "2,1,1"));

    assertRefused(set(on(twoRows), "layout=grid"), "\"plot\"", "item-columns");
    assertRefused(set(on(potts), "layout=grid spins=potts"), "\"A\"", "item-columns");
    assertThat(set(on(potts), "layout=grid spins=potts item-columns=B+C+D").run().figure("Sites"))
        .isEqualTo(12);
  }

  @Test
  void aGridsRowColumnPutsItsRowsInOrder() {
    List<String> lines = shuffled(withColumn("Row", row -> 10 * row, grid(MAP)), 3);

    assertSameFit(set(on(with(lines, ",,,,,,")), "layout=grid").run(), FIT);
  }

  @Test
  void aGridThatWasSortedAsTextIsNotMisread() {
    List<String> swapped =
        grid(MAP).stream()
            .map(line -> line.replaceFirst("^(\\w+),(\\w+),(.*)", "$1,$3,$2"))
            .toList();
    List<String> jumbled = shuffled(withColumn("y", row -> row, grid(MAP)), 3);

    assertThat(swapped.get(0)).isEqualTo("V1,V3,V4,V5,V6,V2");
    assertSameFit(set(on(swapped), "layout=grid").run(), FIT);
    assertRefused(set(on(jumbled), "layout=grid"), "\"y\"", "row-column");
    assertSameFit(set(on(jumbled), "layout=grid row-column=y").run(), FIT);
  }

  @Test
  void anEmptyRowWithinAGridIsAskedAbout() {
    List<String> lines = new ArrayList<>(grid(MAP));
    assertSameFit(set(on(with(lines, ",,,,,")), "layout=grid").run(), FIT);

    lines.add(3, ",,,,,");
    assertRefused(set(on(lines), "layout=grid"), "row 3", "empty");
  }

  @ParameterizedTest
  @ValueSource(strings = {"id", "Respondent", "Sample", "Row names", "e-mail"})
  void anIdColumnAmongItemsIsLeftOut(String name) {
    Trial.Ran ran = set(on(withColumn(name, row -> 1000 + row, SURVEY)), "layout=items").run();

    assertSameFit(ran, set(on(SURVEY), "layout=items").run());
    assertThat(ran.texts("samples", "Sample").get(0))
        .isEqualTo(name.equals("e-mail") ? "1" : "1001");
  }

  @Test
  void anotherColumnAmongItemsIsNamed() {
    List<String> aged = withColumn("age", row -> 20 + row % 30, SURVEY);
    List<String> gendered = withColumn("sex", row -> row % 2 == 0 ? "m" : "w", SURVEY);

    assertRefused(set(on(aged), "layout=items"), "\"age\"", "item-columns");
    assertRefused(set(on(aged), "layout=items spins=potts"), "\"age\"", "item-columns");
    assertRefused(set(on(gendered), "layout=items"), "\"sex\"", "item-columns");
    assertSameFit(
        set(on(aged), "item-columns=q1+q2+q3+q4").run(), set(on(SURVEY), "layout=items").run());
  }

  @Test
  void aTableThatMayBeAGridOrItemsIsAskedAbout() {
    assertThatThrownBy(on(survey(60, 3, 2, 1))::configure).hasMessageContainingAll("grid", "items");
    assertRefused(on(SURVEY), "grid", "items");
    assertSameFit(
        on(withColumn("Respondent", row -> row, SURVEY)).run(),
        set(on(SURVEY), "layout=items").run());
    assertRefused(on(withColumn("Sample", row -> row / 5, SURVEY)), "several rows", "grid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"grid", "items"})
  void theSamplersLayoutsAreReadBack(String layout) {
    String draw = "rows=4 columns=5 coupling=0.2 field=0.1 samples=6";
    MemoryTable sites = set(Trial.of(new IsingSamplerNode()), draw).run().table("samples");
    MemoryTable wide =
        set(Trial.of(new IsingSamplerNode()), draw).set("layout", layout).run().table("samples");

    assertSameFit(
        node().table(DataSettings.DATA, wide).set("couplings", "isotropic").run(),
        node().table(DataSettings.DATA, sites).run());
  }
}
