package org.knime.core.node.workflow;

import org.knime.core.node.port.PortObjectSpec;

public final class WorkflowManager extends NodeContainer {
  public native PortObjectSpec[] getNodeInputSpecs(NodeID node);

  public native ConnectionContainer getIncomingConnectionFor(NodeID node, int port);
}
