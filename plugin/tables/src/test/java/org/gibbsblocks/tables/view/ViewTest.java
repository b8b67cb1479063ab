package org.gibbsblocks.tables.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.junit.jupiter.api.Test;

class ViewTest {
  private static final Heatmap.Colours DENSITY =
      Heatmap.Colours.of("Density", Heatmap.Scale.SEQUENTIAL);

  private static HeatmapBuilder square(int side) {
    HeatmapBuilder.Axis axis = HeatmapBuilder.Axis.of("Node", side, Integer::toString);
    return new HeatmapBuilder(axis, axis, DENSITY);
  }

  @Test
  void aFullMatrixOfAnySizeHasDensityOneInEveryCell() {
    HeatmapBuilder builder = square(333);
    IntStream.range(0, 333 * 333).forEach(i -> builder.add(i / 333, i % 333, 1));
    assertThat(builder.buildSparse("", "").values()).hasSize(200 * 200).containsOnly(1f);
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
    HeatmapBuilder builder = square(200);
    Random random = new Random(1);
    IntStream.range(0, 200 * 200)
        .forEach(i -> builder.add(i / 200, i % 200, random.nextGaussian()));
    List<Panel> panels = Collections.nCopies(40, builder.build("", ""));
    View view =
        View.of(
            "",
            new MemoryTable(Schema.of()),
            0,
            List.of(),
            List.of(new View.Section("", panels)),
            "");
    assertThat(view.html().getBytes(StandardCharsets.UTF_8).length).isBetween(3_000_000, 5_000_000);
    assertThat(view.json()).contains("left out");
  }

  @Test
  void aLabelIsNotRoundedTwice() {
    HeatmapBuilder builder = square(2);
    builder.add(0, 0, 0.843466);
    builder.add(0, 1, -0.216522);
    builder.add(1, 0, 0.123412);
    List<View.Section> sections = List.of(new View.Section("", List.of(builder.build("", ""))));
    assertThat(View.of("", new MemoryTable(Schema.of()), 0, List.of(), sections, "").json())
        .contains("[0.843466,-0.216522,0.1234,");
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
    HeatmapBuilder.Axis axis = HeatmapBuilder.Axis.of("Row", 400, Integer::toString);
    HeatmapBuilder builder =
        new HeatmapBuilder(axis, axis, Heatmap.Colours.states("", List.of("a", "b")));
    IntStream.range(0, 400 * 400).forEach(i -> builder.add(i / 400, i % 400, (i / 400 + i) % 2));
    float[] values = builder.build("", "").values();
    assertThat(values).containsOnly(0, 1);
    assertThat(IntStream.range(0, values.length).filter(i -> values[i] == 1).count())
        .isBetween(19_000L, 21_000L);
  }

  @Test
  void largeValuesKeepTheDigitsThatTellThemApart() {
    HeatmapBuilder builder = square(2);
    double[] values = {-10349.84, 0.123356, 0, 1.23356e-9};
    IntStream.range(0, 4).forEach(i -> builder.add(i / 2, i % 2, values[i]));
    View.Section section = new View.Section("", List.of(builder.build("", "")));

    assertThat(View.of("", new MemoryTable(Schema.of()), 0, List.of(), List.of(section), "").json())
        .contains("[-10349.84,0.1234,0,1.234E-9]");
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
