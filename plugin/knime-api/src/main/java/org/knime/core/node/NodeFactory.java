package org.knime.core.node;

import org.knime.core.node.context.NodeCreationConfiguration;

public abstract class NodeFactory<T extends NodeModel> {
  public enum NodeType {
    Source,
    Learner,
    Predictor,
    Manipulator
  }

  protected NodeFactory(boolean lazy) {}

  public native void init();

  protected native NodeDescription createNodeDescription();

  protected native T createNodeModel(NodeCreationConfiguration configuration);

  protected abstract int getNrNodeViews();

  public abstract NodeView<T> createNodeView(int index, T model);

  protected abstract boolean hasDialog();
}
