package org.knime.node.parameters.widget.choices.filter;

import java.util.List;
import org.knime.core.data.DataColumnSpec;

public final class ColumnFilter {
  public ColumnFilter(String[] selected) {}

  public native String[] getMissingSelected(List<DataColumnSpec> choices);

  public native String[] filter(List<DataColumnSpec> choices);
}
