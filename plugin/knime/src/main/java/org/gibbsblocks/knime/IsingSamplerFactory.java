package org.gibbsblocks.knime;

import org.gibbsblocks.tables.ising.sampler.IsingSamplerNode;

public final class IsingSamplerFactory extends AdapterFactory {
  public IsingSamplerFactory() {
    super(new IsingSamplerNode(), IsingSamplerDialog.class, NodeType.Source);
  }
}
