package org.gibbsblocks.knime.settings;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.knime.table.InputCell;
import org.gibbsblocks.knime.table.InputSpecs;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.execution.Preview;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.workflow.NodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.node.parameters.NodeParametersInput;

/**
 * The inputs of the node whose dialog is open. KNIME tells a dialog neither which ports are
 * connected nor, while it saves, their columns.
 *
 * @param connected a port has no columns yet while the node before it, say a reader, has not run
 */
public record DialogInputs(NodeDefinition node, Map<InPort, Optional<DataTableSpec>> connected) {
  private static final int ROWS_LOOKED_AT = 100;

  public static DialogInputs of(NodeDefinition node) {
    Map<InPort, Optional<DataTableSpec>> connected = new HashMap<>();
    NodeContext context = NodeContext.getContext();
    NodeContainer container = context == null ? null : context.getNodeContainer();
    if (container != null) {
      PortObjectSpec[] specs = container.getParent().getNodeInputSpecs(container.getID());
      List<InPort> ports = node.info().inPorts();
      // The workflow counts the port of the flow variables too.
      for (int index = 1; index <= ports.size(); index++) {
        if (container.getParent().getIncomingConnectionFor(container.getID(), index) != null) {
          connected.put(
              ports.get(index - 1),
              specs[index] instanceof DataTableSpec spec ? Optional.of(spec) : Optional.empty());
        }
      }
    }
    return new DialogInputs(node, connected);
  }

  public boolean has(int port) {
    return connected.containsKey(node.info().inPorts().get(port));
  }

  /**
   * The columns that fit, and those in {@code anyway}: text can hold numbers, and the nodes read
   * them.
   */
  List<DataColumnSpec> columns(List<InPort> ports, ColumnKind kind, List<String> anyway) {
    Map<String, DataColumnSpec> columns = new LinkedHashMap<>();
    for (InPort port : ports) {
      for (DataTableSpec spec : connected.getOrDefault(port, Optional.empty()).stream().toList()) {
        Schema schema = InputSpecs.schemaOf(port, spec);
        for (int index = 0; index < schema.size(); index++) {
          DataColumnSpec column = spec.getColumnSpec(index);
          if (kind.fits(schema.columns().get(index).type()) || anyway.contains(column.getName())) {
            columns.putIfAbsent(column.getName(), column);
          }
        }
      }
    }
    return List.copyOf(columns.values());
  }

  /**
   * The columns with a number in their first rows. One NA in a file makes KNIME read a column as
   * text.
   */
  List<String> startingWithNumbers(InPort port, NodeParametersInput tables) {
    Optional<BufferedDataTable> table =
        connected
            .getOrDefault(port, Optional.empty())
            .flatMap(spec -> tables.getInTable(node.info().inPorts().indexOf(port)));
    if (table.isEmpty()) {
      return List.of();
    }
    DataTableSpec spec = table.get().getDataTableSpec();
    BitSet numeric = new BitSet();
    try (CloseableRowIterator rows = table.get().iterator()) {
      for (int seen = 0; seen < ROWS_LOOKED_AT && rows.hasNext(); seen++) {
        DataRow row = rows.next();
        for (int index = numeric.nextClearBit(0);
            index < spec.getNumColumns();
            index = numeric.nextClearBit(index + 1)) {
          numeric.set(index, !Double.isNaN(new InputCell(row.getCell(index)).number()));
        }
      }
    }
    return numeric.stream().mapToObj(index -> spec.getColumnSpec(index).getName()).toList();
  }

  /** Empty until the columns of all inputs are known. */
  Optional<Preview> preview(Map<String, List<String>> texts) {
    Map<InPort, Schema> schemas = new HashMap<>();
    connected.forEach(
        (port, spec) ->
            spec.ifPresent(known -> schemas.put(port, InputSpecs.schemaOf(port, known))));
    return schemas.size() == connected.size()
        ? Optional.of(new Preview(node, texts, schemas))
        : Optional.empty();
  }
}
