package org.gibbsblocks.knime;

import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.node.parameters.NodeParametersInput;

/** Tells a dialog which of its node's inputs are connected. */
final class Connections {
  private Connections() {}

  /** A connected port has no columns yet while the node before it, say a reader, has not run. */
  static boolean hasInput(NodeParametersInput input, int port) {
    NodeContext context = NodeContext.getContext();
    NodeContainer node = context == null ? null : context.getNodeContainer();
    if (node == null) {
      return input.getInTableSpec(port).isPresent();
    }
    // The workflow counts the port of the flow variables too.
    return node.getParent().getIncomingConnectionFor(node.getID(), port + 1) != null;
  }
}
