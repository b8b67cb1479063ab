package org.knime.core.node.workflow;

public abstract class NodeContainer {
  public final native WorkflowManager getParent();

  public final native NodeID getID();
}
