package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.MAP;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertSameFit;
import static org.gibbsblocks.tables.ising.likelihood.Tables.grid;
import static org.gibbsblocks.tables.ising.likelihood.Tables.headed;
import static org.gibbsblocks.tables.ising.likelihood.Tables.joined;
import static org.gibbsblocks.tables.ising.likelihood.Tables.node;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;
import static org.gibbsblocks.tables.ising.likelihood.Tables.set;
import static org.gibbsblocks.tables.ising.likelihood.Tables.sites;
import static org.gibbsblocks.tables.ising.likelihood.Tables.survey;
import static org.gibbsblocks.tables.ising.likelihood.Tables.with;
import static org.gibbsblocks.tables.ising.likelihood.Tables.withColumn;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;
import org.gibbsblocks.tables.ising.sampler.SamplerPorts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Columns beside the data change nothing, or are asked about. */
class ColumnRolesOfDataTest {
  private static final List<String> SITES = sites(MAP);
  private static final List<String> SURVEY = survey(120, 4, 2, 1);
  private static final Trial.Ran FIT = on(SITES).run();
  private static final Trial.Ran ITEMS = set(on(SURVEY), "layout=items").run();

  private static List<String> placed(List<String> lines) {
    return withColumn(
        "lat", row -> 50 + row * 7 % 11 / 9.0, withColumn("lon", row -> row * 5 % 13 / 7.0, lines));
  }

  private static List<String> labelled(List<String> lines) {
    return withColumn(
        "Region",
        row -> row % 2 == 0 ? "north" : "south",
        withColumn("Site", row -> 1 + row % 4, lines));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Row,Column,Blight", "y,x,Blight", "row,col,present", "northing,easting,Value"})
  void placesDoNotUpsetAMap(String header) {
    List<String> data = labelled(placed(headed(header, SITES)));
    assertSameFit(on(data).run(), FIT);
    assertComesBack(data, "covariates=lat+lon");
  }

  @Test
  void placesDoNotUpsetAGraph() {
    List<String> data = new ArrayList<>(List.of("Site,Blight"));
    List<String> graph = new ArrayList<>(List.of("Source,Target"));
    for (int k = 0; k < 30; k++) {
      data.add(k + "," + MAP.get(k / 6).charAt(k % 6));
      graph.add(k + "," + (k + 1) % 30);
    }
    List<String> more = withColumn("Region", row -> row % 3, placed(data));
    Trial.Ran fit =
        set(on(more), "covariates=lat+lon").table(IsingSettings.GRAPH, parse(graph)).run();
    Trial.Ran again = on(more).table(DataSettings.MODEL, fit.table("model")).run();

    assertThat(again.figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-9));
    assertThat(again.lines("sites").get(0))
        .isEqualTo(fit.lines("sites").get(0))
        .startsWith("Site,");
    assertThat(
            node()
                .table(DataSettings.DATA, draw(fit, more))
                .table(DataSettings.MODEL, fit.table("model"))
                .run()
                .figure("Samples"))
        .isEqualTo(5);
  }

  @Test
  void coordinatesMayBeCovariatesToo() {
    List<String> data = headed("lat,lon,Value", SITES);
    Trial.Ran trend =
        set(on(withColumn("trend", row -> (row + 5) / 6, SITES)), "covariates=trend").run();
    assertSameFit(set(on(data), "covariates=lat").run(), trend);
    assertComesBack(data, "covariates=lat");
  }

  @Test
  void placesDoNotUpsetAQuestionnaire() {
    List<String> data = withColumn("Respondent", row -> 500 + row, labelled(placed(SURVEY)));
    Trial.Ran fit = on(data).run();
    Trial.Ran again = on(labelled(SURVEY)).table(DataSettings.MODEL, fit.table("model")).run();

    assertSameFit(fit, ITEMS);
    assertThat(fit.texts("summary", "Column roles").get(0))
        .contains("Sample = Respondent", "not used = Region | Site | lat | lon");
    assertThat(again.figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-9));
    assertRefused(
        set(on(withColumn("Region", row -> row % 2, SURVEY)), "layout=items"),
        "\"Region\"",
        "item-columns");
  }

  @Test
  void aVagueValueDoesNotBeatAnotherColumnOfStates() {
    List<String> data =
        withColumn("Observed", row -> row % 3 == 0 ? 0 : 1, headed("Row,Column,Blight", SITES));
    Trial.Ran chosen = set(on(data), "value-column=Blight").run();

    assertRefused(on(data), "\"Observed\", \"Blight\"", "value-column");
    assertSameFit(chosen, FIT);
    assertThat(chosen.report().warnings())
        .singleElement()
        .asString()
        .contains("\"Observed\" is not used");
    assertSameFit(
        on(withColumn("elev", row -> row / 3.0, headed("y,x,present", SITES))).run(), FIT);
  }

  @Test
  void aFillerAtSitesThatWereNotSurveyedIsAskedAbout() {
    List<String> data = withColumn("Surveyed", row -> row >= 3 && row <= 5 ? "no" : "yes", SITES);
    assertRefused(on(data), "\"Surveyed\"", "empty their values");
    assertSameFit(on(withColumn("Surveyed", row -> "yes", SITES)).run(), FIT);
  }

  @Test
  void batchesOfOneMapAreNoSamplesAndSeparatePlotsAre() {
    List<String> batches = withColumn("Sample", row -> row * 7 % 3, SITES);
    List<String> plots = with(withColumn("Sample", row -> "a", SITES), "b,9,1,1", "b,9,2,0");

    assertRefused(on(batches), "\"Sample\"", "no site is", "sample-column");
    assertRefused(on(with(batches, "9,1,1,1")), "\"Sample\"", "few sites are");
    assertThat(on(plots).run().figure("Samples")).isEqualTo(2);
  }

  @Test
  void groupsShareOneStep() {
    String[] model = {"Term,Estimate", "coupling,0.3"};
    List<String> data =
        with(withColumn("Plot", row -> "a", SITES), "b,1,1,1", "b,1,2,1", "b,3,1,1", "b,3,2,0");
    Trial.Ran ran = set(on(data), "group-columns=Plot").table(DataSettings.MODEL, model).run();

    assertThat(ran.numbers("summary", "Log Z")[1])
        .isCloseTo(2 * Math.log(4 * Math.cosh(0.3)), within(1e-12));
    assertRefused(
        set(on(with(data, "b,5,1,1", "b,7,1,1")), "group-columns=Plot")
            .table(DataSettings.MODEL, model),
        "all groups",
        "one step");
  }

  @ParameterizedTest
  @CsvSource({"Row,%d+First*(Disease2)", "y,First(Value)+%d", "Row,X%d"})
  void aGapInAPivotsColumnsStays(String row, String name) {
    int[] sortedAsText = {10, 13, 14, 15, 8, 9};
    int[] place = {2, 3, 4, 5, 0, 1};
    List<String> pivot =
        new ArrayList<>(List.of(joined(6, k -> name.replace("%d", "" + sortedAsText[k]))));
    MAP.forEach(line -> pivot.add(joined(6, k -> "" + line.charAt(place[k]))));
    List<String> gapped =
        MAP.stream().map(line -> line.substring(0, 3) + "  " + line.substring(3)).toList();
    Trial trial = set(on(withColumn(row, k -> k, pivot)), name.contains("+") ? "" : "layout=grid");
    assertSameFit(trial.run(), on(sites(gapped)).run());
  }

  @Test
  void aGapInAGridsRowNumbersIsAskedAbout() {
    assertRefused(
        set(on(withColumn("id", row -> row < 3 ? row : row + 1, grid(MAP))), "layout=grid"),
        "with gaps",
        "row-column");
  }

  @Test
  void rowsOfLabelsBelowTheHeaderAreLeftOut() {
    List<String> lines = new ArrayList<>(SURVEY);
    lines.addAll(1, List.of("Sad?,Tired?,Tense?,Calm?", "QID1,QID2,QID3,QID4"));
    assertSameFit(set(on(lines), "layout=items").run(), ITEMS);
  }

  /** The model evaluates on its data, and a copy of the node fits the samples that it gives. */
  private static void assertComesBack(List<String> data, String settings) {
    Trial.Ran fit = set(on(data), settings).run();
    MemoryTable drawn = draw(fit, data);
    Trial.Ran refit = set(node().table(DataSettings.DATA, drawn), settings).run();

    assertThat(
            on(data).table(DataSettings.MODEL, fit.table("model")).run().figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-9));
    assertThat(refit.texts("model", "Source")).isEqualTo(fit.texts("model", "Source"));
    assertThat(
            node()
                .table(DataSettings.DATA, drawn)
                .table(DataSettings.MODEL, fit.table("model"))
                .run()
                .numbers("samples", "Log Z"))
        .hasSize(5)
        .containsOnly(new double[] {fit.figure("Log Z")}, within(1e-9));
  }

  private static MemoryTable draw(Trial.Ran fit, List<String> data) {
    return Trial.of(new IsingSamplerNode())
        .table(SamplerPorts.MODEL, fit.table("model"))
        .table(SamplerPorts.SITES, parse(data))
        .set("samples", "5")
        .run()
        .table("samples");
  }
}
