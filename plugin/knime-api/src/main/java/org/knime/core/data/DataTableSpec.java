package org.knime.core.data;

import org.knime.core.node.port.PortObjectSpec;

public final class DataTableSpec implements PortObjectSpec {
  public DataTableSpec(DataColumnSpec... columns) {}

  public native int getNumColumns();

  public native DataColumnSpec getColumnSpec(int index);
}
