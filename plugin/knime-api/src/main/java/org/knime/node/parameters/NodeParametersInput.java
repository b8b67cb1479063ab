package org.knime.node.parameters;

import java.util.Optional;
import org.knime.core.node.BufferedDataTable;

public interface NodeParametersInput {
  Optional<BufferedDataTable> getInTable(int port);
}
