package org.gibbsblocks.knime;

import org.gibbsblocks.tables.ising.diagnostics.IsingDiagnosticsNode;

public final class IsingDiagnosticsFactory extends AdapterFactory {
  public IsingDiagnosticsFactory() {
    super(new IsingDiagnosticsNode(), IsingDiagnosticsDialog.class, NodeType.Manipulator);
  }
}
