package org.gibbsblocks.knime.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.RowSink;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.execution.Destination;
import org.gibbsblocks.tables.node.OutPort;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.DataContainerSettings;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;

/** The output tables of one execution. After a failure KNIME itself disposes of them. */
public final class OutputTables implements Destination {
  private final List<OutPort> ports;
  private final InputSpecs inputs;
  private final ExecutionContext context;
  private final Map<OutPort, BufferedDataContainer> containers = new HashMap<>();

  /** The rows of any other port than these are dropped. */
  public OutputTables(List<OutPort> ports, InputSpecs inputs, ExecutionContext context) {
    this.ports = ports;
    this.inputs = inputs;
    this.context = context;
  }

  /** For rows whose RowIDs are known to be distinct, which spares KNIME's costly check. */
  public static BufferedDataContainer container(ExecutionContext context, DataTableSpec spec) {
    return context.createDataContainer(
        spec,
        DataContainerSettings.builder()
            .withInitializedDomain(true)
            .withCheckDuplicateRowKeys(false)
            .build());
  }

  @Override
  public RowSink open(OutPort port, Schema schema) {
    if (!ports.contains(port)) {
      return cells -> {};
    }
    DataTableSpec spec = inputs.specOf(schema);
    BufferedDataContainer container = container(context, spec);
    containers.put(port, container);
    OutputCells converter = new OutputCells(schema, spec);
    return new RowSink() {
      private long rows;

      @Override
      public void add(Cell[] cells) {
        container.addRowToTable(new DefaultRow(RowKey.createRowKey(rows++), converter.of(cells)));
      }
    };
  }

  public BufferedDataTable[] close() {
    BufferedDataTable[] tables = new BufferedDataTable[ports.size()];
    for (int index = 0; index < tables.length; index++) {
      BufferedDataContainer container = Objects.requireNonNull(containers.get(ports.get(index)));
      container.close();
      tables[index] = container.getTable();
    }
    return tables;
  }
}
