package org.gibbsblocks.tables.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.view.json.ViewBuilder;
import org.junit.jupiter.api.Test;

class ViewTest {
  private static final Heatmap.Colours DENSITY =
      Heatmap.Colours.of("Density", Heatmap.Scale.SEQUENTIAL);

  private static HeatmapBuilder square(int side) {
    HeatmapBuilder.Axis axis = HeatmapBuilder.Axis.of("Node", side, Integer::toString);
    return new HeatmapBuilder(axis, axis, DENSITY);
  }

  private static View viewOf(Panel... panels) {
    ViewBuilder view = new ViewBuilder(1);
    view.addSection("", () -> List.of(panels));
    return view.build("", List.of());
  }

  private static Heatmap noise(int side) {
    HeatmapBuilder builder = square(side);
    Random random = new Random(1);
    IntStream.range(0, side * side)
        .forEach(i -> builder.add(i / side, i % side, random.nextGaussian()));
    return builder.build("", "");
  }

  private static JsonObject firstSection(View view) {
    JsonObject json = JsonParser.parseString(view.json()).getAsJsonObject();
    return json.getAsJsonArray("sections").get(0).getAsJsonObject();
  }

  @Test
  void aFullMatrixOfAnySizeHasDensityOneInEveryCell() {
    HeatmapBuilder builder = square(777);
    IntStream.range(0, 777 * 777).forEach(i -> builder.add(i / 777, i % 777, 1));
    assertThat(builder.buildSparse("", "").values()).hasSize(389 * 389).containsOnly(1f);
  }

  @Test
  void mergedCellsCrossNoBlocksBorder() {
    int[] sizes = {701, 1, 0, 2, 333};
    var unnamed = new AdjacencyMatrix.Members(List.of(), List.of(), List.of(), new float[0]);
    List<AdjacencyMatrix.Block> blocks =
        IntStream.range(0, sizes.length)
            .mapToObj(k -> new AdjacencyMatrix.Block("B" + k, "", sizes[k], "", unnamed))
            .toList();
    int[] labels =
        IntStream.range(0, sizes.length)
            .flatMap(k -> IntStream.range(0, sizes[k]).map(node -> k))
            .toArray();
    AdjacencyBuilder cliques = new AdjacencyBuilder(blocks, 0, true, "Edge");
    for (int a = 0; a < labels.length; a++) {
      for (int b = 0; b < a; b++) {
        if (labels[a] == labels[b]) {
          cliques.add(a, b, 1);
        }
      }
    }
    Heatmap merged = cliques.build("", "").overview();
    assertThat(merged.values()).containsOnly(0, 1, Float.NaN);
    assertThat(merged.rows().starts()).contains(0, 701, 702, 704, 1037).hasSizeLessThan(300);
    assertThat(merged.rows().names().stream().distinct()).containsExactly("B0", "B1", "B3", "B4");
  }

  @Test
  void aChoiceHasTheAlternativesThatFitAndLeavesRoomForOtherCharts() {
    Heatmap map = noise(200);
    List<String> names = IntStream.range(0, 1000).mapToObj(Integer::toString).toList();
    View view = viewOf(new Choice("Sample", names, k -> List.of(map)), map);
    JsonArray panels = firstSection(view).getAsJsonArray("panels");
    JsonObject choice = panels.get(0).getAsJsonObject();
    assertThat(panels).hasSize(2);
    assertThat(choice.get("count").getAsInt()).isEqualTo(1000);
    assertThat(choice.getAsJsonArray("names"))
        .hasSizeBetween(15, 100)
        .hasSameSizeAs(choice.getAsJsonArray("panels"));
    assertThat(view.html().length()).isLessThan(5_000_000);
  }

  @Test
  void groupsAreShownUntilThePageIsFull() {
    Heatmap map = noise(100);
    ViewBuilder builder = new ViewBuilder(5000);
    IntStream.range(0, 5000).forEach(group -> builder.addSection("G" + group, () -> List.of(map)));
    View view = builder.build("", List.of());
    assertThat(view.json()).contains("G60", "of 5,000 groups").doesNotContain("left out");
    assertThat(view.html().length()).isLessThan(5_000_000);
  }

  @Test
  void theSummaryListsTheMostLikelyOfManyModelsFirst() {
    ViewBuilder builder = new ViewBuilder(1);
    builder.openSummary(Schema.of(Column.text("Model"), Column.real("Log-likelihood")));
    builder.addSummaryRow(new Cell[] {Cells.text("none"), Cells.MISSING});
    for (int model = 0; model < 1000; model++) {
      builder.addSummaryRow(
          new Cell[] {Cells.text("m" + model), Cells.real(-Math.abs(model - 777.2))});
    }
    builder.addSection("", List::of);
    JsonObject section = firstSection(builder.build("", List.of()));
    assertThat(section.get("rowCount").getAsInt()).isEqualTo(1001);
    assertThat(section.getAsJsonArray("rows"))
        .extracting(row -> row.getAsJsonArray().get(0).getAsString())
        .startsWith("m777", "m778", "m776");
  }

  @Test
  void aLongSeriesKeepsItsSpike() {
    double[] x = IntStream.range(0, 1_000_000).asDoubleStream().toArray();
    double[] y = new double[x.length];
    y[123_457] = 9;
    Lines.Series series = Lines.Series.of("", Lines.Style.LINE, x, y);
    assertThat(series.x()).hasSizeLessThan(2000).contains(0, 123_457, 999_999).isSorted();
  }

  @Test
  void aPageStaysUnderFiveMegabytesAndSaysWhatItLeftOut() {
    View view = viewOf(Collections.nCopies(40, noise(200)).toArray(Panel[]::new));
    assertThat(view.html().getBytes(StandardCharsets.UTF_8).length).isBetween(3_000_000, 5_000_000);
    assertThat(view.json()).contains("left out");
  }

  @Test
  void aLabelIsNotRoundedTwice() {
    HeatmapBuilder builder = square(2);
    builder.add(0, 0, 0.843466);
    builder.add(0, 1, -0.216522);
    builder.add(1, 0, 0.123412);
    assertThat(viewOf(builder.build("", "")).json()).contains("[0.843466,-0.216522,0.1234,");
  }

  @Test
  void omittedEntriesAreNoZeros() {
    HeatmapBuilder builder = square(2);
    builder.add(0, 1, 100);
    builder.omit(0, 0);
    assertThat(builder.buildSparse("", "").values()).containsExactly(Float.NaN, 100, 0, 0);
  }

  @Test
  void aGatheredCheckerboardShowsBothStates() {
    HeatmapBuilder.Axis axis = HeatmapBuilder.Axis.of("Row", 2000, Integer::toString);
    HeatmapBuilder builder =
        new HeatmapBuilder(axis, axis, Heatmap.Colours.states("", List.of("a", "b")));
    IntStream.range(0, 2000 * 2000)
        .forEach(i -> builder.add(i / 2000, i % 2000, (i / 2000 + i) % 2));
    float[] values = builder.build("", "").values();
    assertThat(values).containsOnly(0, 1);
    assertThat(IntStream.range(0, values.length).filter(i -> values[i] == 1).count())
        .isBetween(495_000L, 505_000L);
  }

  @Test
  void largeValuesKeepTheDigitsThatTellThemApart() {
    HeatmapBuilder builder = square(2);
    double[] values = {-10349.84, 0.123356, 0, 1.23356e-9};
    IntStream.range(0, 4).forEach(i -> builder.add(i / 2, i % 2, values[i]));
    assertThat(viewOf(builder.build("", "")).json()).contains("[-10349.84,0.1234,0,1.234E-9]");
  }

  @Test
  void aLayoutPutsJoinedNodesTogetherAndRepeats() {
    List<NetworkDiagram.Edge> rings =
        IntStream.range(0, 12)
            .mapToObj(node -> new NetworkDiagram.Edge(node, (node + 2) % 12, node % 3 - 0.5))
            .toList();
    NetworkLayout layout = NetworkLayout.of(13, rings);
    double[] sums = new double[2];
    for (int a = 0; a < 12; a++) {
      for (int b = 0; b < a; b++) {
        double distance = Math.hypot(layout.x()[a] - layout.x()[b], layout.y()[a] - layout.y()[b]);
        assertThat(distance).isGreaterThan(0.08);
        sums[(a + b) % 2] += distance;
      }
    }
    assertThat(sums[0] / 30).as("within a ring").isLessThan(0.7 * sums[1] / 36);
    assertThat(NetworkLayout.of(13, rings).x()).containsExactly(layout.x());
  }
}
