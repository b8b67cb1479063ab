package org.gibbsblocks.knime;

import org.gibbsblocks.tables.isingsampler.IsingSamplerNode;

public final class IsingSamplerFactory extends AdapterFactory {
  public IsingSamplerFactory() {
    super(new IsingSamplerNode(), IsingSamplerDialog.class, NodeType.Source);
  }
}
