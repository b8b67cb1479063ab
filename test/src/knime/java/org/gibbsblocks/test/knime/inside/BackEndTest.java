package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.knime.core.data.container.BufferedTableBackend;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.WorkflowTableBackendSettings;

/** KNIME goes on with its default where the back end that was asked for does not load. */
class BackEndTest {
  @Test
  void theTestsRunOnTheBackEndThatWasAskedFor() throws Exception {
    String asked = System.getProperty("knime.tablebackend", BufferedTableBackend.class.getName());
    try (Flow flow = Flow.create()) {
      NodeContext.pushContext(flow.manager());
      try {
        assertThat(
                WorkflowTableBackendSettings.getTableBackendForCurrentContext()
                    .getClass()
                    .getName())
            .isEqualTo(asked);
      } finally {
        NodeContext.removeLastContext();
      }
    }
  }
}
