package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;
import org.knime.core.node.property.hilite.HiLiteHandler;
import org.knime.core.node.property.hilite.KeyEvent;
import org.knime.core.webui.node.NodeWrapper;
import org.knime.core.webui.node.view.NodeViewManager;

/** KNIME's views share a selection by RowID, so only tables of the same rows may share one. */
class SelectionTest {
  private static final RowKey ROW = RowKey.createRowKey(0L);

  @Test
  void aRowIsSelectedOnlyWhereItIsTheSameRow() throws Exception {
    try (Flow flow = EveryNode.build("test")) {
      flow.run();
      Step meadow = flow.steps().get(flow.steps().size() - 1);
      List<List<Step.Output>> sameRows =
          List.of(
              List.of(flow.step("CSV Reader").out(), flow.step("SBM Predictor").out()),
              List.of(meadow.out(), flow.step("Hidden Potts Segmenter").out("sites")),
              List.of(
                  flow.step("Ising Sampler").out("samples"),
                  flow.step("Ising Exact Likelihood").out("sites")));
      List<Step.Output> all = new ArrayList<>();
      for (Step step : flow.steps()) {
        for (int port = 1; port < step.node().getNrOutPorts(); port++) {
          all.add(new Step.Output(step, port));
        }
      }
      for (Step.Output clicked : all) {
        clicked.selection().fireHiLiteEvent(ROW);
        settle();
        assertThat(all)
            .filteredOn(output -> output.selection().isHiLit(ROW))
            .containsExactlyInAnyOrderElementsOf(
                sameRows.stream()
                    .filter(same -> same.contains(clicked))
                    .findAny()
                    .orElse(List.of(clicked)));
        clicked.selection().fireClearHiLiteEvent();
        settle();
      }
    }
  }

  @Test
  void aViewSharesItsNodesWithTheInputAndTheOutputAlsoAfterLoading() throws Exception {
    Flow built = Flow.create();
    built
        .add("sbm-vem")
        .set("node-column", "<row-keys>")
        .in("edges", Base.table(built, "Source,Target", "P0,P1", "P1,P2", "P2,P3").out())
        .in(
            "nodes",
            Base.table(built, "Age:int", "5", "6", "7", "8").set("rowIdPrefix", "P").out());
    built.run();
    try (Flow flow = built.reopen()) {
      Step fit = flow.step("SBM VEM");
      HiLiteHandler input = flow.steps().get(2).out().selection();
      select(fit, "\t\tP1\t", "\t\tP3\t", "\t\tunknown\t");
      assertThat(input.getHiLitKeys()).containsOnly(new RowKey("P1"), new RowKey("P3"));
      assertThat(selected(fit.out("nodes"), "Age")).containsOnly("6", "8");

      input.fireReplaceHiLiteEvent(new KeyEvent(this, new RowKey("P2")), false);
      assertThat(selectedIn(fit)).containsExactly("\t\tP2\t");
      assertThat(selected(fit.out("nodes"), "Node")).containsExactly("P2");
    }
  }

  @Test
  void withoutANodesTableTheViewSharesItsNodesWithTheOutput() throws Exception {
    try (Flow flow = Flow.create()) {
      Step fit = flow.add("sbm-vem").in("edges", Base.reader(flow, "karate.csv").out());
      for (String seed : List.of("1", "2")) {
        fit.set("seed", seed);
        flow.run();
        select(fit, "\t\t34\t");
        assertThat(selected(fit.out("nodes"), "Node")).containsExactly("34");
        fit.out("nodes").selection().fireHiLiteEvent(new KeyEvent(this, ROW), false);
        settle();
        assertThat(selectedIn(fit)).containsOnly("\t\t1\t", "\t\t34\t");
      }
      assertThat(flow.step("CSV Reader").out().selection().getHiLitKeys()).isEmpty();
    }
  }

  @Test
  void aSiteIsSelectedInItsGroupFromTheSamplerToTheFit() throws Exception {
    try (Flow flow = Flow.create()) {
      Step maps =
          flow.add("ising-sampler").set("rows", "5").set("columns", "9").set("samples", "2");
      Step fit =
          flow.add("ising-likelihood")
              .set("group-columns", "Sample")
              .in("data", maps.out("samples"));
      flow.run();
      select(fit, "Sample = 2\t\t3\t4");
      for (Step.Output rows : List.of(maps.out("samples"), fit.out("sites"))) {
        assertThat(selected(rows, "Sample")).containsExactly("2");
        assertThat(selected(rows, "Row")).containsExactly("3");
        assertThat(selected(rows, "Column")).containsExactly("4");
      }
      assertThat(selectedIn(maps)).contains("\t2\t3\t4");
    }
  }

  /** What KNIME does when a view's page sends a selection. */
  private void select(Step step, String... places) throws Exception {
    var views = NodeViewManager.getInstance().getTableViewManager();
    NodeWrapper node = NodeWrapper.of(step.node());
    Set<RowKey> keys = views.callSelectionTranslationService(node, List.of(places));
    views.getHiLiteHandler(node).orElseThrow().fireReplaceHiLiteEvent(new KeyEvent(this, keys));
    settle();
  }

  /** What KNIME sends to the page. */
  private static List<String> selectedIn(Step step) throws Exception {
    var views = NodeViewManager.getInstance().getTableViewManager();
    NodeWrapper node = NodeWrapper.of(step.node());
    return views.callSelectionTranslationService(
        node, views.getHiLiteHandler(node).orElseThrow().getHiLitKeys());
  }

  /** KNIME passes selections on in Swing's thread, where one event may queue another. */
  private static void settle() throws Exception {
    for (int hop = 0; hop < 4; hop++) {
      SwingUtilities.invokeAndWait(() -> {});
    }
  }

  private static List<String> selected(Step.Output output, String column) {
    List<String> cells = new ArrayList<>();
    for (DataRow row : output.table()) {
      if (output.selection().isHiLit(row.getKey())) {
        cells.add(row.getCell(output.table().getSpec().findColumnIndex(column)).toString());
      }
    }
    return cells;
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
