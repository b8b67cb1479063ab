package org.gibbsblocks.test.knime.inside;

import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.core.runtime.Platform;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeID;
import org.knime.core.node.workflow.NodeUIInformation;
import org.knime.core.node.workflow.WorkflowAnnotationID;
import org.knime.core.node.workflow.WorkflowManager;

/** Puts every node on screen, executed, and a component with two views. */
public final class Show {
  private static final int COLUMNS = 5;

  private Show() {}

  /** Writes the page's address to a file, and ends when that file is gone. */
  public static void main(String[] args) throws Exception {
    // It lays out components. The desktop would have started it.
    Platform.getBundle("org.knime.js.core").start();
    try (Flow flow = EveryNode.build("on-screen");
        Gateway gateway = new Gateway(0)) {
      addComponent(flow);
      int place = 0;
      for (NodeContainer node : flow.manager().getNodeContainers()) {
        node.setUIInformation(
            NodeUIInformation.builder()
                .setNodeLocation(130 * (place % COLUMNS), 140 * (place / COLUMNS), -1, -1)
                .build());
        place++;
      }
      flow.manager().executeAllAndWaitUntilDone();
      Path address = Path.of(args[0]);
      Files.move(Files.writeString(Path.of(args[0] + ".part"), gateway.show(flow)), address);
      while (Files.exists(address)) {
        Thread.sleep(100);
      }
    }
  }

  private static void addComponent(Flow flow) throws Exception {
    Step network = flow.add("sbm-sampler").set("size", "40");
    Step fit = flow.add("sbm-vem").in("edges", network.out("edges"));
    WorkflowManager manager = flow.manager();
    NodeID[] members = {network.node().getID(), fit.node().getID()};
    manager.convertMetaNodeToSubNode(
        manager
            .collapseIntoMetaNode(members, new WorkflowAnnotationID[0], "Two views")
            .getCollapsedMetanodeID());
  }
}
