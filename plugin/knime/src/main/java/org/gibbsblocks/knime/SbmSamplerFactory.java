package org.gibbsblocks.knime;

import org.gibbsblocks.tables.sbm.sampler.SbmSamplerNode;

public final class SbmSamplerFactory extends AdapterFactory {
  public SbmSamplerFactory() {
    super(new SbmSamplerNode(), SbmSamplerDialog.class, NodeType.Source);
  }
}
