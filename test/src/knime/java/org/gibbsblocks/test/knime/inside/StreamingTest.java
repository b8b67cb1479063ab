package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.knime.core.data.DataRow;
import org.knime.core.node.NodeModel;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.streamable.DataTableRowInput;
import org.knime.core.node.streamable.InputPortRole;
import org.knime.core.node.streamable.OutputPortRole;
import org.knime.core.node.streamable.PartitionInfo;
import org.knime.core.node.streamable.PortInput;
import org.knime.core.node.streamable.PortObjectInput;
import org.knime.core.node.streamable.PortOutput;
import org.knime.core.node.streamable.RowOutput;
import org.knime.core.node.util.NodeExecutionJobManagerPool;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.WorkflowAnnotationID;
import org.knime.core.node.workflow.WorkflowManager;

/** SBM Predictor gives the same rows whole, streamed and in partitions. */
class StreamingTest {
  private static final String STREAMER =
      "org.knime.core.streaming.SimpleStreamerNodeExecutionJobManagerFactory";
  private static final String HEADER = "Source:int,Target:real,Seen:date,Edge probability";
  private static final String[] PAIRS = {
    "34,1,2020-01-01,a", "2,3,,b", "1,99,2020-01-03,c", "34,1,2020-01-04,d"
  };

  private Flow flow;
  private Step fit;
  private Step pairs;
  private Step predictor;
  private List<String> whole;

  @BeforeEach
  void predictWhole() throws Exception {
    flow = Flow.create();
    fit = flow.add("sbm-vem").set("blocks", "2").in("edges", Base.reader(flow, "karate.csv").out());
    pairs = Base.table(flow, HEADER, PAIRS).set("rowIdPrefix", "Pair ");
    predictor =
        flow.add("sbm-predictor")
            .in("memberships", fit.out("memberships"))
            .in("blocks", fit.out("blocks"))
            .in("pairs", pairs.out());
    flow.run();
    whole = describe(predictor.out().table());
  }

  @AfterEach
  void close() {
    flow.close();
  }

  @Test
  void rowIdsOrderAndCellsAreKept() {
    assertThat(predictor.out().spec().getColumnNames())
        .containsExactly(
            "Source",
            "Target",
            "Seen",
            "Edge probability (input)",
            "Edge probability",
            "Expected weight");
    List<String> input = describe(pairs.out().table());
    assertThat(input.get(0)).startsWith("Pair 0");
    assertThat(whole).zipSatisfy(input, (row, original) -> assertThat(row).startsWith(original));
    assertThat(predictor.out().sheet().number("Edge probability", 1)).isStrictlyBetween(0.0, 1.0);
  }

  @Test
  void partitionsGiveTheSameRows() throws Exception {
    NodeModel model = predictor.node().getNodeModel();
    assertThat(model.getInputPortRoles())
        .containsExactly(
            InputPortRole.NONDISTRIBUTED_NONSTREAMABLE,
            InputPortRole.NONDISTRIBUTED_NONSTREAMABLE,
            InputPortRole.DISTRIBUTED_STREAMABLE,
            InputPortRole.NONDISTRIBUTED_NONSTREAMABLE,
            InputPortRole.NONDISTRIBUTED_NONSTREAMABLE);
    assertThat(model.getOutputPortRoles()).containsExactly(OutputPortRole.DISTRIBUTED);
    Step first = Base.table(flow, HEADER, PAIRS[0]).set("rowIdPrefix", "Pair ");
    Step rest = Base.table(flow, HEADER, PAIRS[1], PAIRS[2], PAIRS[3]).set("rowIdPrefix", "Pair ");
    rest.edit(settings -> settings.addInt("rowIdStartValue", 1));
    flow.run();

    List<DataRow> rows = new ArrayList<>();
    RowOutput output =
        new RowOutput() {
          @Override
          public void push(DataRow row) {
            rows.add(row);
          }

          @Override
          public void close() {}
        };
    PortObjectSpec[] specs = {
      fit.out("memberships").spec(), fit.out("blocks").spec(), pairs.out().spec(), null, null
    };
    NodeContext.pushContext(predictor.node());
    try {
      for (int partition = 0; partition < 2; partition++) {
        PortInput[] inputs = {
          new PortObjectInput(fit.out("memberships").table()),
          new PortObjectInput(fit.out("blocks").table()),
          new DataTableRowInput((partition == 0 ? first : rest).out().table()),
          null,
          null
        };
        model
            .createStreamableOperator(new PartitionInfo(partition, 2), specs)
            .runFinal(inputs, new PortOutput[] {output}, predictor.node().createExecutionContext());
      }
    } finally {
      NodeContext.removeLastContext();
    }
    assertThat(describe(rows)).isEqualTo(whole);
  }

  @Test
  void theStreamingExecutorGivesTheSameRows() throws Exception {
    assertThat(streamed(fit, pairs, predictor)).isEqualTo(whole);
  }

  @Test
  void soItDoesWithoutPairsAndBesideAPicture() throws Exception {
    Step.Output edges = flow.step("CSV Reader").out();
    Step members = Base.reader(flow, "karate-members.csv");
    fit = fit.in("nodes", members.out()).withPort("Picture");
    Step ranking =
        flow.add("sbm-predictor")
            .in("memberships", fit.out("memberships"))
            .in("blocks", fit.out("blocks"))
            .in("edges", edges);
    flow.run();
    List<String> top = describe(ranking.out().table());
    assertThat(top).isNotEmpty();
    assertThat(streamed(members, fit, ranking)).isEqualTo(top);
    flow = flow.reopen();
  }

  /** The rows of the last of these, from a streamed component that also runs what cannot stream. */
  private List<String> streamed(Step... steps) throws Exception {
    assumeTrue(
        NodeExecutionJobManagerPool.getAllJobManagerFactoryIDs().contains(STREAMER),
        "KNIME Streaming Execution is not installed");
    Step last =
        Base.add(flow, "preproc.filter.column.DataColumnSpecFilterNodeFactory")
            .in(1, steps[steps.length - 1].out());
    WorkflowManager manager = flow.manager();
    manager.resetAndConfigureAll();
    NodeID[] inside = Stream.of(steps).map(step -> step.node().getID()).toArray(NodeID[]::new);
    NodeID component =
        manager
            .collapseIntoMetaNode(inside, new WorkflowAnnotationID[0], "streamed")
            .getCollapsedMetanodeID();
    manager.convertMetaNodeToSubNode(component);
    manager.setJobManager(
        component, NodeExecutionJobManagerPool.getJobManagerFactory(STREAMER).getInstance());
    assertThat(manager.executeAllAndWaitUntilDone())
        .as(() -> manager.getNodeContainer(component).getNodeMessage().toString())
        .isTrue();
    return describe(last.out().table());
  }

  private static List<String> describe(Iterable<DataRow> table) {
    List<String> rows = new ArrayList<>();
    for (DataRow row : table) {
      StringBuilder text = new StringBuilder(row.getKey().getString());
      row.forEach(
          cell ->
              text.append(" | ").append(cell.getClass().getSimpleName()).append(' ').append(cell));
      rows.add(text.toString());
    }
    return rows;
  }
}
