package org.gibbsblocks.knime;

import org.gibbsblocks.tables.ising.hidden.HiddenPottsNode;

public final class HiddenPottsFactory extends AdapterFactory {
  public HiddenPottsFactory() {
    super(new HiddenPottsNode(), HiddenPottsDialog.class, NodeType.Learner);
  }
}
