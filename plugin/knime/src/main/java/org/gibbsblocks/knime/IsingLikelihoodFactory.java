package org.gibbsblocks.knime;

import org.gibbsblocks.tables.isinglikelihood.IsingLikelihoodNode;

public final class IsingLikelihoodFactory extends AdapterFactory {
  public IsingLikelihoodFactory() {
    super(new IsingLikelihoodNode(), IsingLikelihoodDialog.class, NodeType.Learner);
  }
}
