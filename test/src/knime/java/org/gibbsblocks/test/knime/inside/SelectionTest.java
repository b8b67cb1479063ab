package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.knime.core.data.RowKey;

/** KNIME's views share a selection by RowID, so only tables of the same rows may share one. */
class SelectionTest {
  private static final RowKey ROW = RowKey.createRowKey(0L);

  @Test
  void aRowIsSelectedOnlyWhereItIsTheSameRow() throws Exception {
    try (Flow flow = EveryNode.build("test")) {
      flow.run();
      Step.Output pairs = flow.step("CSV Reader").out();
      Step.Output predictions = flow.step("SBM Predictor").out();
      List<Step.Output> all = new ArrayList<>();
      for (Step step : flow.steps()) {
        for (int port = 1; port < step.node().getNrOutPorts(); port++) {
          all.add(new Step.Output(step, port));
        }
      }
      for (Step.Output clicked : all) {
        clicked.selection().fireHiLiteEvent(ROW);
        List<Step.Output> sameRows = List.of(pairs, predictions);
        assertThat(all)
            .filteredOn(output -> output.selection().isHiLit(ROW))
            .containsExactlyInAnyOrderElementsOf(
                sameRows.contains(clicked) ? sameRows : List.of(clicked));
        clicked.selection().fireClearHiLiteEvent();
      }
    }
  }

  @Test
  void aResetForgetsTheSelection() throws Exception {
    try (Flow flow = Flow.create()) {
      Step sampler = flow.add("sbm-sampler").set("size", "60");
      flow.run();
      sampler.out("edges").selection().fireHiLiteEvent(ROW);
      sampler.set("seed", "2");
      flow.run();
      assertThat(sampler.out("edges").selection().getHiLitKeys()).isEmpty();
    }
  }
}
