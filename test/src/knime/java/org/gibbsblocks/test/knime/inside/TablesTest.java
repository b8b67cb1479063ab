package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.LongCell;
import org.knime.core.data.time.localdate.LocalDateCellFactory;
import org.knime.core.node.workflow.NodeMessage;

class TablesTest {
  @Test
  void everyOutputsColumnsAreKnownBeforeExecution() throws Exception {
    try (Flow flow = EveryNode.build("test")) {
      // A CSV Reader knows its own columns only once it has read the file.
      for (Step step : flow.steps()) {
        if (step.node().getName().equals("CSV Reader")) {
          flow.runUpTo(step);
        }
      }
      Map<Step.Output, DataTableSpec> configured = new HashMap<>();
      flow.ours()
          .forEach(
              step ->
                  step.outPorts()
                      .forEach(port -> configured.put(step.out(port), step.out(port).spec())));
      configured.forEach(
          (port, spec) -> assertThat(spec).as("%s %s", port, port.step().message()).isNotNull());
      flow.run();
      configured.forEach(
          (port, spec) -> assertThat(port.table().getSpec().equalStructure(spec)).isTrue());
    }
  }

  @Test
  void identifiersKeepTheirTypeAndOtherColumnsPassThrough() throws Exception {
    String big = "9007199254740993";
    try (Flow flow = Flow.create()) {
      Step edges = Base.table(flow, "From:long,To:long", "1,2", "2," + big, big + ",1", "4,1");
      Step nodes =
          Base.table(
              flow,
              "Node:long,Joined:date",
              "1,2020-02-29",
              "2,",
              big + ",1999-12-31",
              "4,2001-01-01");
      Step fit =
          flow.add("sbm-vem").set("blocks", "1").in("edges", edges.out()).in("nodes", nodes.out());
      flow.run();
      DataTableSpec spec = fit.out("nodes").spec();
      assertThat(spec.getColumnSpec("Node").getType()).isEqualTo(LongCell.TYPE);
      assertThat(spec.getColumnSpec("Joined").getType()).isEqualTo(LocalDateCellFactory.TYPE);
      assertThat(spec.getColumnSpec("Block").getType()).isEqualTo(IntCell.TYPE);
      assertThat(fit.out("nodes").table())
          .extracting(
              row ->
                  row.getCell(spec.findColumnIndex("Node"))
                      + " "
                      + row.getCell(spec.findColumnIndex("Joined")))
          .containsExactlyInAnyOrder("1 2020-02-29", "2 ?", "4 2001-01-01", big + " 1999-12-31");
    }
  }

  @Test
  void wholeNumbersGiveTheSameResultInEveryType() throws Exception {
    try (Flow flow = Flow.create()) {
      for (String type : List.of("int", "long", "real", "text")) {
        String header = "Previous state:T,State:T,Potential:T".replace(":T", ":" + type);
        Step potentials = Base.table(flow, header, ",0,0", ",1,1", "1,1,2");
        flow.add("chain-normaliser").set("length", "6").in("potentials", potentials.out());
      }
      flow.run();
      assertThat(flow.ours().stream().map(step -> step.out("marginals").sheet()).distinct())
          .hasSize(1);
    }
  }

  @Test
  void aGroupColumnOfAnyTypeIsKept() throws Exception {
    try (Flow flow = Flow.create()) {
      Step potentials =
          Base.table(
              flow,
              "Day:date,State:int,Potential:real",
              "2020-01-01,0,0",
              "2020-01-01,1,1",
              "2020-01-02,0,2");
      Step chain =
          flow.add("chain-normaliser")
              .set("length", "3")
              .set("group-columns", "Day")
              .in("potentials", potentials.out());
      flow.run();
      assertThat(chain.out("summary").spec().getColumnSpec("Day").getType())
          .isEqualTo(LocalDateCellFactory.TYPE);
      assertThat(chain.out("summary").sheet().column("Day"))
          .containsExactly("2020-01-01", "2020-01-02");
    }
  }

  @Test
  void aWrongColumnIsToldBeforeExecutionAndAWrongCellByItsRow() throws Exception {
    try (Flow flow = Flow.create()) {
      Step unconfigured =
          flow.add("chain-normaliser")
              .set("length", "3")
              .in("potentials", Base.table(flow, "Colour,Size,Potential:real", "red,big,1").out());
      // Only its rows can show that this is no matrix with its names in the RowIDs.
      Step noMatrix =
          flow.add("chain-normaliser")
              .set("length", "3")
              .in("potentials", Base.table(flow, "Colour", "red").out());
      Step failing =
          flow.add("chain-normaliser")
              .set("length", "3")
              .in("potentials", Base.table(flow, "State,Potential", "a,1", "b,high").out());
      assertThat(unconfigured.message()).startsWith("The potentials table").contains("\"Colour\"");
      flow.manager().executeAllAndWaitUntilDone();
      assertThat(noMatrix.message()).startsWith("The potentials table").contains("\"Colour\"");
      assertThat(failing.node().getNodeMessage().getMessageType())
          .isEqualTo(NodeMessage.Type.ERROR);
      assertThat(failing.message())
          .startsWith("The potentials table, row 2, column \"Potential\": \"high\"");
    }
  }

  @Test
  void warningsAreShownOnTheNode() throws Exception {
    try (Flow flow = Flow.create()) {
      Step fit =
          flow.add("sbm-vem")
              .in("edges", Base.table(flow, "Source,Target", "a,b", "b,c", "c,c").out());
      flow.run();
      assertThat(fit.node().getNodeMessage().getMessageType()).isEqualTo(NodeMessage.Type.WARNING);
      assertThat(fit.message()).containsIgnoringCase("loop");
    }
  }

  @Test
  void aViewSurvivesSavingAndFollowsTheNextRun() throws Exception {
    Flow flow = Flow.create();
    Step potentials = Base.table(flow, "State,Potential:real", "</script><b>,1", "é中,0");
    Step chain = flow.add("chain-normaliser").set("length", "4").in("potentials", potentials.out());
    flow.run();
    String page = chain.page();
    assertThat(page.contains("é中") && !page.contains("</script><b>")).isTrue();
    try (Flow loaded = flow.reopen()) {
      Step again = loaded.ours().get(0);
      assertThat(again.page().equals(page)).isTrue();
      again.set("length", "5");
      assertThat(again.page()).contains("Execute the node");
      loaded.run();
      assertThat(again.page().contains("é中") && !again.page().equals(page)).isTrue();
    }
  }
}
