package org.gibbsblocks.knime;

import org.gibbsblocks.tables.sbmvem.SbmVemNode;

public final class SbmVemFactory extends AdapterFactory {
  public SbmVemFactory() {
    super(new SbmVemNode(), SbmVemDialog.class, NodeType.Learner);
  }
}
