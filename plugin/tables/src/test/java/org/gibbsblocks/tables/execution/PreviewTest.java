package org.gibbsblocks.tables.execution;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.junit.jupiter.api.Test;

class PreviewTest {
  private static Preview preview(String id, Map<String, List<String>> texts, String... headers) {
    NodeDefinition node = Nodes.byId(id);
    Map<InPort, Schema> inputs = new HashMap<>();
    for (int port = 0; port < headers.length; port++) {
      inputs.put(node.info().inPorts().get(port), Trial.parse(headers[port]).schema());
    }
    return new Preview(node, texts, inputs);
  }

  private static Optional<String> column(Preview preview, String key) {
    return preview.automaticColumn(
        (ColumnSetting)
            preview.node().settings().stream()
                .filter(any -> any.key().equals(key))
                .findFirst()
                .orElseThrow());
  }

  private static List<String> unneeded(Preview preview) {
    return preview.unneeded().stream().map(Setting::key).toList();
  }

  @Test
  void namesThatGoTogetherBeatTheBestName() {
    assertThat(column(preview("sbm-vem", Map.of(), "from,to,source"), "source-column"))
        .contains("from");
  }

  @Test
  void aColumnThatIsSpokenForIsNoGuess() {
    Map<String, List<String>> texts = Map.of("ignored-columns", List.of("Weight"));
    assertThat(column(preview("sbm-vem", texts, "from,to,Weight,n"), "weight-column"))
        .contains("n");
    texts = Map.of("group-columns", List.of("Sample"));
    assertThat(
            column(preview("ising-likelihood", texts, "Sample,Row,Column,Value"), "sample-column"))
        .isEmpty();
  }

  @Test
  void itSaysWhatWouldReplaceAChosenColumn() {
    Map<String, List<String>> texts = Map.of("weight-column", List.of("kg"));
    assertThat(column(preview("sbm-vem", texts, "from,to,kg,Weight"), "weight-column"))
        .contains("Weight");
  }

  @Test
  void nothingIsNamedWhereAModelMayRememberOtherColumns() {
    String data = "Row,Column,Value";
    assertThat(column(preview("ising-likelihood", Map.of(), data), "row-column")).contains("Row");
    assertThat(column(preview("ising-likelihood", Map.of(), data, "Term,Estimate"), "row-column"))
        .isEmpty();
  }

  @Test
  void anAutomaticLayoutNeedsOnlyItsOwnSettings() {
    assertThat(unneeded(preview("ising-likelihood", Map.of(), "Row,Column,Value")))
        .containsExactly("item-columns");
    assertThat(unneeded(preview("ising-likelihood", Map.of(), "Respondent,a,b")))
        .contains("row-column", "value-column", "covariates")
        .doesNotContain("item-columns");
  }

  @Test
  void allSettingsStayWhereTheLayoutIsInDoubtOrOneIsSet() {
    assertThat(unneeded(preview("ising-likelihood", Map.of(), "east,north,sick,soil"))).isEmpty();
    Map<String, List<String>> texts = Map.of("missing-covariates", List.of("neighbours"));
    assertThat(unneeded(preview("ising-likelihood", texts, "Respondent,a,b")))
        .doesNotContain("missing-covariates");
  }

  @Test
  void theEndsAndWeightsThatItNamesAreThoseOfTheRun() {
    agreesWithRuns(
        "sbm-vem",
        List.of("Source", "Target", "from", "to", "i", "j", "n", "Weight", "visits"),
        (row, column) -> 1 + (row * (column + 1) + column) % 13);
  }

  @Test
  void thePlacesAndValuesThatItNamesAreThoseOfTheRun() {
    agreesWithRuns(
        "ising-likelihood",
        List.of("Row", "col", "x", "y", "line", "Value", "status", "spin"),
        (row, column) -> column == 0 ? row / 4 : column == 1 ? row % 4 : row * row / 5 % 2);
  }

  /** On random headers, against the roles that the summary reports. */
  private static void agreesWithRuns(
      String id, List<String> pool, BiFunction<Integer, Integer, Integer> cell) {
    NodeDefinition node = Nodes.byId(id);
    Random random = new Random(1);
    int named = 0;
    for (int trial = 0; trial < 60; trial++) {
      List<String> names = new ArrayList<>(pool);
      Collections.shuffle(names, random);
      int width = 3 + random.nextInt(2);
      List<String> lines = new ArrayList<>(List.of(String.join(",", names.subList(0, width))));
      for (int row = 0; row < 12; row++) {
        int at = row;
        lines.add(
            IntStream.range(0, width)
                .mapToObj(column -> "" + cell.apply(at, column))
                .collect(Collectors.joining(",")));
      }
      MemoryTable table = Trial.parse(lines.toArray(String[]::new));
      String roles;
      try {
        roles =
            Trial.of(node)
                .table(node.info().inPorts().get(0), table)
                .run()
                .texts("summary", "Column roles")
                .get(0);
      } catch (Refusal e) {
        continue;
      }
      Preview preview = preview(id, Map.of(), lines.get(0));
      for (Setting<?> setting : node.settings()) {
        if (setting instanceof ColumnSetting column
            && preview.automaticColumn(column).isPresent()) {
          assertThat(roles + ",")
              .contains(
                  column.role() + " = " + preview.automaticColumn(column).orElseThrow() + ",");
          named++;
        }
      }
    }
    assertThat(named).isGreaterThan(10);
  }
}
