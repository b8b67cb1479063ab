package org.gibbsblocks.knime;

import org.gibbsblocks.tables.chain.learner.ChainLearnerNode;

public final class ChainLearnerFactory extends AdapterFactory {
  public ChainLearnerFactory() {
    super(new ChainLearnerNode(), ChainLearnerDialog.class, NodeType.Learner);
  }
}
