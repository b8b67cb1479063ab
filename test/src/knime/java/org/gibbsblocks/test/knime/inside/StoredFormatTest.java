package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Nodes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.workflow.FlowVariable;
import org.knime.core.node.workflow.VariableType;
import org.knime.core.webui.node.view.NodeViewManager;

class StoredFormatTest {
  /** One for each release. */
  static List<Path> frozen() throws IOException {
    try (Stream<Path> files = Files.list(Application.ROOT.resolve("test/src/knime/frozen"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("frozen")
  void aFrozenWorkflowKeepsItsSettingsResultsAndViewsAndRunsAgain(Path knwf) throws Exception {
    try (Flow flow = Flow.importFrom(knwf)) {
      assertThat(flow.ours()).hasSizeGreaterThanOrEqualTo(7);
      Map<Step.Output, Sheet> results = new HashMap<>();
      for (Step step : flow.ours()) {
        assertThat(step.node().getNodeContainerState().isExecuted()).isTrue();
        NodeSettings stored = step.node().getNodeSettings().getNodeSettings("model");
        for (String key : stored.keySet()) {
          if (key.equals("degree-corrected")) {
            assertThat(step.model().getString(key)).isEqualTo(stored.getEntry(key).toStringValue());
          } else {
            assertThat(step.model().getEntry(key)).as(key).isEqualTo(stored.getEntry(key));
          }
        }
        if (NodeViewManager.hasNodeView(step.node())) {
          assertThat(step.page().contains("\"title\":\"" + step.node().getName())).isTrue();
        }
        for (String port : step.outPorts()) {
          results.put(step.out(port), step.out(port).sheet());
        }
      }
      double logZ = logZ(flow);

      flow.manager().resetAndConfigureAll();
      flow.run();
      results.forEach((output, before) -> compare(before, output.sheet()));
      assertThat(logZ(flow)).isCloseTo(logZ, withinPercentage(1e-10));
    }
  }

  @Test
  void aPredictorOfTheFirstReleaseKeepsItsResultsAndTakesEdgesAtItsNewPort() throws Exception {
    try (Flow flow =
        Flow.importFrom(Application.ROOT.resolve("test/src/knime/frozen/every-node-0.1.0.knwf"))) {
      Step predictor = flow.step("SBM Predictor");
      Sheet stored = predictor.out().sheet();
      flow.manager().resetAndConfigureAll();
      flow.run();
      Sheet again = predictor.out().sheet();
      predictor.in("edges", Base.table(flow, "Source,Target", "1,2").out());
      flow.run();
      Sheet withEdges = predictor.out().sheet();

      assertThat(again.columns()).isEqualTo(stored.columns());
      for (int row = 0; row < stored.column("Edge probability").size(); row++) {
        double probability = stored.number("Edge probability", row);
        assertThat(again.number("Edge probability", row))
            .isCloseTo(probability, withinPercentage(1e-6));
        assertThat(withEdges.number("Model probability", row))
            .isCloseTo(probability, withinPercentage(1e-6));
      }
    }
  }

  @Test
  void aBlockModelOfTheFirstReleaseKeepsItsMethodThroughTheDialog() throws Exception {
    try (Flow flow =
        Flow.importFrom(Application.ROOT.resolve("test/src/knime/frozen/every-node-0.1.0.knwf"))) {
      Step vem = flow.step("SBM VEM");
      Sheet nodes = vem.out("nodes").sheet();
      double icl = vem.out("summary").sheet().number("ICL", 0);
      Dialog dialog = Dialog.open(vem);
      assertThat(dialog.values().get("criterion").asText()).isEqualTo("ICL");
      assertThat(dialog.values().get("degreeCorrected").asText()).isEqualTo("TRUE");
      assertThat(dialog.apply()).isEmpty();

      flow.manager().resetAndConfigureAll();
      flow.run();
      assertThat(vem.model().getString("criterion")).isEqualTo("icl");
      assertThat(vem.out("nodes").sheet()).isEqualTo(nodes);
      assertThat(vem.out("summary").sheet().number("ICL", 0)).isEqualTo(icl);
    }
  }

  @ParameterizedTest
  @MethodSource("frozen")
  void okInADialogLeavesTheStoredSettingsAsTheyWere(Path knwf) throws Exception {
    try (Flow flow = Flow.importFrom(knwf)) {
      for (Step step : flow.ours()) {
        NodeSettings before = step.model();
        assertThat(Dialog.open(step).apply()).isEmpty();
        assertThat(step.model()).isEqualTo(before);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBooleanVariableStillSetsAFlagThatBecameAChoice(boolean storedAsFlag) throws Exception {
    try (Flow flow = Flow.create()) {
      Step vem = flow.add("sbm-vem");
      if (storedAsFlag) {
        vem.edit(model -> model.addBoolean("degree-corrected", false));
      }
      flow.define(new FlowVariable("value", VariableType.BooleanType.INSTANCE, true));
      vem.in("edges", Base.table(flow, "Source,Target", "a,b").out());
      vem.control("degree-corrected", "value");
      assertThat(vem.model().getString("degree-corrected")).isEqualTo("true");
      assertThat(Dialog.open(vem).values().get("degreeCorrected").asText()).isEqualTo("TRUE");
    }
  }

  /** A later release may add columns and reword texts, but keeps the rows and their numbers. */
  private static void compare(Sheet stored, Sheet again) {
    assertThat(again.columns()).containsAll(stored.columns());
    assertThat(again.rows()).as("%s", stored.columns()).hasSameSizeAs(stored.rows());
    for (String column : stored.columns()) {
      List<String> cells = stored.column(column);
      for (int row = 0; row < cells.size(); row++) {
        if (cells.get(row).matches("-?[\\d.]+(E-?\\d+)?")) {
          double number = stored.number(column, row);
          assertThat(again.number(column, row))
              .as("%s of %s, row %d", column, stored.columns(), row + 1)
              .isCloseTo(number, within(1e-6 * Math.max(1, Math.abs(number))));
        }
      }
    }
  }

  private static double logZ(Flow flow) {
    return flow.step("Gibbs Chain Normaliser").out("summary").sheet().number("Log Z", 0);
  }

  @Test
  void theWorkflowToFreezeHoldsEveryNode() throws Exception {
    try (Flow flow = EveryNode.build("test")) {
      assertThat(flow.ours().stream().map(step -> step.node().getName()))
          .containsAll(Nodes.all().stream().map(node -> node.info().name()).toList());
    }
  }

  @Test
  void aWorkflowOlderThanASettingRunsWithItsDefault() throws Exception {
    Flow flow = Flow.create();
    Step current = flow.add("ising-sampler").set("rows", "3").set("columns", "4");
    flow.add("ising-sampler")
        .set("rows", "3")
        .set("columns", "4")
        .edit(model -> model.removeConfig("coupling"));
    NodeSettings expected = current.model();
    try (Flow loaded = flow.reopen()) {
      Step old = loaded.ours().get(1);
      assertThat(old.node().getNodeSettings().getNodeSettings("model").containsKey("coupling"))
          .isFalse();
      assertThat(old.model()).isEqualTo(expected);
      loaded.run();
      assertThat(old.out().sheet()).isEqualTo(loaded.ours().get(0).out().sheet());
    }
  }
}
