package org.knime.core.node.workflow;

public final class NodeContext {
  public static native NodeContext getContext();

  public static native void pushContext(NodeContext context);

  public static native void removeLastContext();

  public native NodeContainer getNodeContainer();
}
