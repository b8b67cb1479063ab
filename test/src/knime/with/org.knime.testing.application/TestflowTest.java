package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import junit.framework.TestFailure;
import org.junit.jupiter.api.Test;
import org.knime.testing.core.TestrunConfiguration;
import org.knime.testing.core.ng.WorkflowTestResult;
import org.knime.testing.core.ng.WorkflowTestSuite;

/**
 * KNIME's testflow runner, which KNIME asks of community extensions. It loads, saves and loads a
 * workflow again, runs it, opens its dialogs, selects rows, and reads the nodes' and the log's
 * messages.
 */
class TestflowTest {
  @Test
  void everyNodePasses() throws Exception {
    assertThat(complaints(EveryNode.build("every-node"))).isEmpty();
  }

  @Test
  void aNodeThatFailsIsNoticed() throws Exception {
    Flow flow = Flow.create();
    flow.add("sbm-vem").in("edges", Base.table(flow, "Source,Target,Weight:real", "a,,1").out());
    assertThat(complaints(flow)).anyMatch(complaint -> complaint.contains("SBM VEM"));
  }

  private static List<String> complaints(Flow flow) throws Exception {
    flow.save();
    flow.close();
    TestrunConfiguration configuration = new TestrunConfiguration();
    configuration.setLoadSaveLoad(true);
    configuration.setCheckForLoadWarnings(true);
    configuration.setTestMUIDialogs(true);
    // These are Swing views, which our nodes do not have.
    configuration.setTestViews(false);
    WorkflowTestSuite suite =
        new WorkflowTestSuite(
            flow.folder().toFile(), flow.folder().getParent().toFile(), configuration, null);
    WorkflowTestResult result = new WorkflowTestResult(suite);
    suite.run(result);
    assertThat(result.runCount()).isGreaterThanOrEqualTo(suite.countTestCases());
    return Stream.of(result.failures(), result.errors())
        .flatMap(found -> Collections.list(found).stream())
        .map(TestFailure::trace)
        .toList();
  }
}
