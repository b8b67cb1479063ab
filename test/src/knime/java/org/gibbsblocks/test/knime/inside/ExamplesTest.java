package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each example loads, runs, and shows what its annotation says. */
class ExamplesTest {
  private static Flow run(String name) throws Exception {
    Flow flow = Flow.importFrom(Application.ROOT.resolve("examples/" + name + ".knwf"));
    assertThat(flow.manager().getWorkflowAnnotations()).isNotEmpty();
    flow.manager().resetAndConfigureAll();
    flow.run();
    for (Step step : flow.steps()) {
      assertThat(step.message()).as(step.node().getName()).isEmpty();
    }
    return flow;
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
    }
  }

  @Test
  void segmentAMap() throws Exception {
    try (Flow flow = run("segment-a-map")) {
      Sheet summary = flow.step("Hidden Potts Segmenter").out("summary").sheet();
      assertThat(summary.number("States", 0)).isEqualTo(3);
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
      Sheet pairs = flow.step("SBM Predictor").out().sheet();
      assertThat(pairs.column("Friends")).containsExactly("yes", "yes", "yes", "no", "no", "no");
      double friends =
          IntStream.range(0, 3)
              .mapToDouble(row -> pairs.number("Edge probability", row))
              .min()
              .orElseThrow();
      double others =
          IntStream.range(3, 6)
              .mapToDouble(row -> pairs.number("Edge probability", row))
              .max()
              .orElseThrow();
      assertThat(friends).isGreaterThan(others);
    }
  }

  @Test
  void scheduledRun() throws Exception {
    try (Flow flow = run("scheduled-run")) {
      assertThat(Sheet.of(flow.folder().resolve("data/blocks.csv")).column("Block")).hasSize(34);
    }
  }
}
