package org.knime.core.node;

import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.DataContainerSettings;

public class ExecutionContext extends ExecutionMonitor {
  public native BufferedDataContainer createDataContainer(
      DataTableSpec spec, DataContainerSettings settings);
}
