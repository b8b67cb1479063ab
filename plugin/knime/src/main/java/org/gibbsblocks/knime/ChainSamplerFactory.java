package org.gibbsblocks.knime;

import org.gibbsblocks.tables.chain.sampler.ChainSamplerNode;

public final class ChainSamplerFactory extends AdapterFactory {
  public ChainSamplerFactory() {
    super(new ChainSamplerNode(), ChainSamplerDialog.class, NodeType.Source);
  }
}
