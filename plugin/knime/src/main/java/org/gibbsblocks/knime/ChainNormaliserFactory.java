package org.gibbsblocks.knime;

import org.gibbsblocks.tables.chain.normaliser.ChainNormaliserNode;

public final class ChainNormaliserFactory extends AdapterFactory {
  public ChainNormaliserFactory() {
    super(new ChainNormaliserNode(), ChainNormaliserDialog.class, NodeType.Manipulator);
  }
}
