package org.gibbsblocks.knime;

import org.gibbsblocks.tables.sbm.diagnostics.SbmDiagnosticsNode;

public final class SbmDiagnosticsFactory extends AdapterFactory {
  public SbmDiagnosticsFactory() {
    super(new SbmDiagnosticsNode(), SbmDiagnosticsDialog.class, NodeType.Manipulator);
  }
}
