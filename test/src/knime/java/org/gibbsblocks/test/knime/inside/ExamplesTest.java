package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.knime.core.node.workflow.SubNodeContainer;
import org.knime.core.node.workflow.WorkflowAnnotation;
import org.knime.core.webui.node.view.NodeViewManager;

/**
 * Each example loads and runs, and its annotations have the figures and make the claims that the
 * run bears out.
 */
class ExamplesTest {
  /** Leaves room for two rows of nodes above KNIME's bottom panel on a laptop. */
  private static final int TALLEST_NOTE = 250;

  private static Flow run(String name) throws Exception {
    Flow flow = Flow.importFrom(Application.ROOT.resolve("examples/" + name + ".knwf"));
    flow.manager().resetAndConfigureAll();
    flow.run();
    for (Step step : flow.steps()) {
      assertThat(step.message()).as(step.node().getName()).isEmpty();
    }
    Example example =
        Examples.all().stream().filter(any -> any.name().equals(name)).findFirst().orElseThrow();
    List<Example.Note> notes = example.notes().of(flow);
    assertThat(flow.manager().getWorkflowAnnotations())
        .as("the annotations; MakeWorkflows writes them again")
        .extracting(WorkflowAnnotation::getText)
        .containsExactlyElementsOf(notes.stream().map(Example.Note::html).toList());
    assertThat(Canvas.box(notes, 0).height).isLessThanOrEqualTo(TALLEST_NOTE);
    assertThat(flow.folder().resolve("workflow.svg")).content().contains(notes.get(0).title());
    assertThat(Application.ROOT.resolve("examples/README.md"))
        .content()
        .contains(name + ".knwf", "pictures/" + name + ".png");
    assertThat(Application.ROOT.resolve("examples/pictures/" + name + ".png")).isNotEmptyFile();
    assertThat(flow.steps()).anyMatch(ExamplesTest::isFinalView);
    return flow;
  }

  private static boolean isFinalView(Step step) {
    return NodeViewManager.hasNodeView(step.node())
        && step.node().getParent().getOutgoingConnectionsFor(step.node().getID()).isEmpty();
  }

  private static void assertFits(Flow flow, String diagnostics) {
    assertThat(flow.step(diagnostics).out("summary").sheet().number("Flagged", 0)).isZero();
  }

  @Test
  void chainTable() throws Exception {
    try (Flow flow = run("chain-table")) {
      Sheet table = flow.step("Loop End").out().sheet();
      assertThat(table.number("Z", 0)).isCloseTo(3.6420e7, withinPercentage(0.002));
      assertThat(table.number("Z", 1)).isCloseTo(2.2611e15, withinPercentage(0.003));
      assertThat(table.column("Z")).endsWith("");
      assertThat(table.column("Log Z")).doesNotContain("");
    }
  }

  @Test
  void learnSequences() throws Exception {
    try (Flow flow = run("learn-sequences")) {
      assertThat(flow.step("Sorter").out().sheet().column("Sequence").subList(0, 3))
          .containsExactlyInAnyOrder("17", "58", "133");
      assertThat(flow.step("Gibbs Chain Learner").out("summary").sheet().number("Order", 0))
          .isEqualTo(1);
      assertThat(flow.step("Gibbs Chain Sampler").out("sequences").table().size()).isEqualTo(2400);
    }
  }

  @Test
  void threeEstimators() throws Exception {
    try (Flow flow = run("three-estimators")) {
      Sheet table = flow.step("GroupBy").out().sheet();
      assertThat(table.column("estimator"))
          .hasSize(6)
          .containsOnly("exact", "pseudo-likelihood", "coding");
      for (int row = 0; row < 6; row++) {
        double truth = table.column("Term").get(row).equals("field") ? 0.1 : 0.3;
        // Seven standard errors of the mean: room for the bias of so small a lattice.
        assertThat(table.number("Mean(Estimate)", row))
            .isCloseTo(truth, within(0.7 * table.number("Standard deviation(Estimate)", row)));
      }
      Sheet couplings = table.where("Term", "coupling");
      assertThat(couplings.column("Standard deviation(Estimate)").stream().map(Double::valueOf))
          .allMatch(
              spread ->
                  spread
                      >= couplings
                          .where("estimator", "exact")
                          .number("Standard deviation(Estimate)", 0));
    }
  }

  @Test
  void likelihoodCurve() throws Exception {
    try (Flow flow = run("likelihood-curve")) {
      double best = flow.ours().get(0).out("summary").sheet().number("Log-likelihood", 0);
      List<Double> curve =
          flow.ours().get(1).out("summary").sheet().column("Log-likelihood").stream()
              .map(Double::valueOf)
              .toList();
      assertThat(curve).hasSize(21);
      assertThat(Collections.max(curve))
          .isBetween(best - 10, best)
          .isNotIn(curve.get(0), curve.get(20));
      Sheet model = flow.ours().get(0).out("model").sheet();
      assertThat(model.where("Term", "coupling").number("Lower", 0)).isPositive();
      assertThat(model.where("Term", "covariate").number("Lower", 0)).isPositive();
      assertFits(flow, "Ising Diagnostics");
    }
  }

  @Test
  void segmentAMap() throws Exception {
    try (Flow flow = run("segment-a-map")) {
      Sheet summary = flow.step("Hidden Potts Segmenter").out("summary").sheet();
      assertThat(summary.number("States", 0)).isEqualTo(3);
      Sheet sites = flow.step("Hidden Potts Segmenter").out("sites").sheet();
      assertThat(Sheet.agreeing(sites.column("State"), sites.column("Cover"))).isGreaterThan(1000);
    }
  }

  @Test
  void questionnaireNetwork() throws Exception {
    try (Flow flow = run("questionnaire-network")) {
      assertThat(flow.ours().get(0).out("model").table().size()).isEqualTo(8 + 28);
      Sheet drawn = flow.step("Ising Sampler").out("samples").sheet();
      assertThat(drawn.column("Tired")).hasSize(1000).containsOnly("0", "1");
      assertThat(flow.step("Ising Diagnostics").out("stability").table().size()).isEqualTo(20);
    }
  }

  @Test
  void blocksAndLinks() throws Exception {
    try (Flow flow = run("blocks-and-links")) {
      // The instructor, member 1, and the president, 34, led the two sides.
      assertThat(NetworkExamples.hubs(flow)).containsExactly("1", "2", "3", "33", "34");
      Step fit = flow.ours().get(1);
      assertThat(fit.out("summary").sheet().column("Degree corrected")).containsExactly("true");
      Sheet nodes = fit.out("nodes").sheet();
      assertThat(nodes.column("Block")).containsOnly("1", "2");
      assertThat(Sheet.agreeing(nodes.column("Block"), nodes.column("Club")))
          .isGreaterThanOrEqualTo(32);
      assertThat(flow.step("SBM Predictor").out().table().size()).isEqualTo(10);
      assertFits(flow, "SBM Diagnostics");
    }
  }

  @Test
  void networkReport() throws Exception {
    try (Flow flow = run("network-report")) {
      SubNodeContainer component =
          (SubNodeContainer) flow.ours().get(0).node().getParent().getDirectNCParent();
      for (Step step : flow.ours()) {
        assertThat(component.getSubnodeLayoutStringProvider().getLayoutString())
            .containsPattern("\"nodeID\" ?: \"" + step.node().getID().getIndex() + "\"");
      }
      assertFits(flow, "SBM Diagnostics");
    }
  }

  @Test
  void scheduledRun() throws Exception {
    try (Flow flow = run("scheduled-run")) {
      assertThat(Sheet.of(flow.folder().resolve("data/blocks.csv")).column("Block")).hasSize(34);
      assertThat(flow.step("SBM Diagnostics").variables()).containsKey("Verdict");
    }
  }
}
