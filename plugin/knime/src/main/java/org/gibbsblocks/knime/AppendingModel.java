package org.gibbsblocks.knime;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.knime.table.InputRow;
import org.gibbsblocks.knime.table.InputSpecs;
import org.gibbsblocks.knime.table.OutputCells;
import org.gibbsblocks.knime.table.OutputTables;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.execution.AppendingRun;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.AppendingNode;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.append.AppendedColumnRow;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.property.hilite.HiLiteHandler;
import org.knime.core.node.streamable.InputPortRole;
import org.knime.core.node.streamable.OutputPortRole;
import org.knime.core.node.streamable.PartitionInfo;
import org.knime.core.node.streamable.PortInput;
import org.knime.core.node.streamable.PortObjectInput;
import org.knime.core.node.streamable.PortOutput;
import org.knime.core.node.streamable.RowInput;
import org.knime.core.node.streamable.RowOutput;
import org.knime.core.node.streamable.StreamableOperator;

/** Appends columns to KNIME's own rows, which keep their RowIDs and cells and can be streamed. */
final class AppendingModel extends AdapterModel {
  private static final int ROWS_BETWEEN_REPORTS = 1024;
  private static final double PREPARING_SHARE = 0.3;

  private final AppendingNode node;
  private final List<InPort> ports;
  private final int streamed;

  /**
   * Whether the streamed port was connected when last configured; without it the node makes rows of
   * its own. The streaming executor may ask for the roles before that.
   */
  private volatile boolean hasRows = true;

  AppendingModel(AppendingNode node, NodePorts outputs) {
    super(node, outputs);
    this.node = node;
    ports = node.info().inPorts();
    streamed = ports.indexOf(node.streamedPort());
  }

  @Override
  protected PortObjectSpec[] configure(PortObjectSpec[] specs) throws InvalidSettingsException {
    hasRows = specs[streamed] != null;
    return super.configure(specs);
  }

  @Override
  protected PortObject[] execute(PortObject[] objects, ExecutionContext context) throws Exception {
    if (objects[streamed] == null) {
      return super.execute(objects, context);
    }
    BufferedDataTable[] tables = Arrays.copyOf(objects, objects.length, BufferedDataTable[].class);
    InputSpecs inputs = InputSpecs.of(ports, tables);
    return compute(
        context,
        run -> {
          Pass pass = new Pass(inputs, inputs.read(tables), tables[streamed].size(), run);
          BufferedDataContainer output = OutputTables.container(context, pass.spec);
          try (CloseableRowIterator rows = tables[streamed].iterator()) {
            while (rows.hasNext()) {
              output.addRowToTable(pass.extend(rows.next()));
            }
          }
          pass.finish();
          output.close();
          return new BufferedDataTable[] {output.getTable()};
        });
  }

  @Override
  protected HiLiteHandler getOutHiLiteHandler(int port) {
    return hasRows ? getInHiLiteHandler(streamed) : super.getOutHiLiteHandler(port);
  }

  @Override
  public InputPortRole[] getInputPortRoles() {
    return ports.stream()
        .map(
            port ->
                hasRows && port.equals(node.streamedPort())
                    ? InputPortRole.DISTRIBUTED_STREAMABLE
                    : InputPortRole.NONDISTRIBUTED_NONSTREAMABLE)
        .toArray(InputPortRole[]::new);
  }

  @Override
  public OutputPortRole[] getOutputPortRoles() {
    return new OutputPortRole[] {OutputPortRole.DISTRIBUTED};
  }

  @Override
  public StreamableOperator createStreamableOperator(
      PartitionInfo partition, PortObjectSpec[] specs) throws InvalidSettingsException {
    if (specs[streamed] == null) {
      return super.createStreamableOperator(partition, specs);
    }
    return new StreamableOperator() {
      // KNIME applies flow variables after it has made the operator, so nothing is read before.
      @Override
      public void runFinal(PortInput[] inputs, PortOutput[] outputs, ExecutionContext context)
          throws Exception {
        BufferedDataTable[] tables = new BufferedDataTable[inputs.length];
        DataTableSpec[] columns = new DataTableSpec[inputs.length];
        for (int port = 0; port < inputs.length; port++) {
          if (inputs[port] instanceof PortObjectInput whole) {
            tables[port] = (BufferedDataTable) whole.getPortObject();
            columns[port] = tables[port].getDataTableSpec();
          }
        }
        RowInput rows = (RowInput) inputs[streamed];
        columns[streamed] = rows.getDataTableSpec();
        InputSpecs all = new InputSpecs(ports, columns);
        compute(
            context,
            run -> stream(new Pass(all, all.read(tables), 0, run), rows, (RowOutput) outputs[0]));
      }
    };
  }

  private static Pass stream(Pass pass, RowInput input, RowOutput output) {
    try {
      for (DataRow row = input.poll(); row != null; row = input.poll()) {
        output.push(pass.extend(row));
      }
      pass.finish();
      input.close();
      output.close();
      return pass;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** One pass over the streamed rows, or over a partition of them. */
  private final class Pass {
    private final DataTableSpec spec;
    private final AppendingNode.Appender appender;
    private final OutputCells appended;
    private final long expectedRows;
    private final Run run;
    private long rows;

    /** A stream's length is not known: it expects 0 rows. */
    Pass(InputSpecs inputs, Map<InPort, Table> tables, long expectedRows, Run whole) {
      AppendingRun configured = (AppendingRun) configure(inputs);
      Schema schema = configured.schema(node.info().outPorts().get(0)).orElseThrow();
      int kept = inputs.columnCount(node.streamedPort());
      Schema added = new Schema(schema.columns().subList(kept, schema.size()));
      spec = inputs.specOf(schema);
      appended = new OutputCells(added, inputs.specOf(added));
      appender = configured.prepare(tables, whole.part(0, PREPARING_SHARE));
      this.expectedRows = expectedRows;
      run = whole.part(PREPARING_SHARE, 1);
    }

    DataRow extend(DataRow row) {
      if (rows++ % ROWS_BETWEEN_REPORTS == 0) {
        run.progress(expectedRows == 0 ? 0 : (double) rows / expectedRows, "Row " + rows);
      }
      return new AppendedColumnRow(row, appended.of(appender.cellsFor(new InputRow(row, rows))));
    }

    void finish() {
      warn(appender.warnings());
    }
  }
}
