package org.gibbsblocks.knime;

import org.gibbsblocks.tables.sbm.vem.SbmVemNode;

public final class SbmVemFactory extends AdapterFactory {
  public SbmVemFactory() {
    super(new SbmVemNode(), SbmVemDialog.class, NodeType.Learner);
  }
}
