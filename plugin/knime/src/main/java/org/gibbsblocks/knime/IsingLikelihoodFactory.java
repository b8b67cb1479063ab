package org.gibbsblocks.knime;

import org.gibbsblocks.tables.ising.likelihood.IsingLikelihoodNode;

public final class IsingLikelihoodFactory extends AdapterFactory {
  public IsingLikelihoodFactory() {
    super(new IsingLikelihoodNode(), IsingLikelihoodDialog.class, NodeType.Learner);
  }
}
