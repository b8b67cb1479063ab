package org.knime.core.node.workflow;

public final class WorkflowManager extends NodeContainer {
  public native ConnectionContainer getIncomingConnectionFor(NodeID node, int port);
}
