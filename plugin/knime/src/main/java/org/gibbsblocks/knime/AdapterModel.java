package org.gibbsblocks.knime;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.execution.NodeRun;
import org.gibbsblocks.tables.execution.Report;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.settings.DialogTerms;
import org.gibbsblocks.tables.view.View;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.port.PortType;
import org.knime.core.node.property.hilite.HiLiteHandler;
import org.knime.core.node.workflow.VariableType;

/** Runs any of the nodes in KNIME. It decides nothing that the command line could decide too. */
public class AdapterModel extends NodeModel {
  private static final String VIEW_FILE = "view.json";

  private final NodeDefinition node;
  private final DialogTerms terms;
  private final List<HiLiteHandler> selections;
  private volatile StoredSettings settings;
  private volatile @Nullable View view;

  AdapterModel(NodeDefinition node) {
    super(
        node.info().inPorts().stream()
            .map(port -> port.optional() ? BufferedDataTable.TYPE_OPTIONAL : BufferedDataTable.TYPE)
            .toArray(PortType[]::new),
        node.info().outPorts().stream()
            .map(port -> BufferedDataTable.TYPE)
            .toArray(PortType[]::new));
    this.node = node;
    terms = new DialogTerms(node.settings());
    selections = node.info().outPorts().stream().map(port -> new HiLiteHandler()).toList();
    settings = StoredSettings.defaults(node.settings());
  }

  @Override
  protected final DataTableSpec[] configure(DataTableSpec[] specs) throws InvalidSettingsException {
    InputSpecs inputs = new InputSpecs(node.info().inPorts(), specs);
    try {
      NodeRun configured = configure(inputs);
      List<OutPort> ports = node.info().outPorts();
      DataTableSpec[] outputs = new DataTableSpec[ports.size()];
      for (int index = 0; index < outputs.length; index++) {
        Schema schema = configured.schema(ports.get(index)).orElse(null);
        if (schema != null) {
          outputs[index] = inputs.specOf(schema);
          if (ports.get(index).isSummary()) {
            // Without values yet, so that later nodes' dialogs can offer the variables.
            schema.columns().forEach(column -> publish(column, Cells.MISSING));
          }
        }
      }
      return outputs;
    } catch (Refusal refusal) {
      throw new InvalidSettingsException(explain(refusal), refusal);
    }
  }

  final NodeRun configure(InputSpecs inputs) {
    return NodeRun.configure(node, settings.texts(), inputs.schemas());
  }

  @Override
  protected BufferedDataTable[] execute(BufferedDataTable[] tables, ExecutionContext context)
      throws Exception {
    InputSpecs inputs = InputSpecs.of(node.info().inPorts(), tables);
    OutputTables outputs = new OutputTables(inputs, context);
    Report report =
        compute(context, run -> configure(inputs).execute(inputs.read(tables), outputs, run));
    if (report.summaryRows() == 1) {
      Schema schema = report.summary().schema();
      report
          .summary()
          .forEach(
              row -> {
                for (int index = 0; index < schema.size(); index++) {
                  publish(schema.column(index), row.cell(index));
                }
              });
    }
    warn(report.warnings());
    view = report.view();
    return outputs.close(node.info().outPorts());
  }

  final <T> T compute(ExecutionMonitor monitor, Function<Run, T> work)
      throws CanceledExecutionException, KNIMEException {
    try {
      return Execution.run(monitor, work);
    } catch (Refusal refusal) {
      throw new KNIMEException(explain(refusal), refusal);
    }
  }

  private String explain(Refusal refusal) {
    return terms.of(String.valueOf(refusal.getMessage()));
  }

  final void warn(List<String> warnings) {
    if (!warnings.isEmpty()) {
      setWarningMessage(terms.of(String.join("\n", warnings)));
    }
  }

  /**
   * A flow variable cannot be missing, and leaving it out would let an earlier node's variable of
   * that name show through. So a missing figure is NaN, 0, false or empty text.
   */
  private void publish(Column column, Cell cell) {
    String name = column.name();
    // A group column is the user's, not a figure; and KNIME reserves names that start with its own.
    if (column.origin() != null || name.startsWith("knime")) {
      return;
    }
    switch (column.type()) {
      case REAL -> pushFlowVariable(name, VariableType.DoubleType.INSTANCE, cell.number());
      case INT -> pushFlowVariable(name, VariableType.IntType.INSTANCE, (int) cell.number());
      case LONG ->
          pushFlowVariable(
              name, VariableType.LongType.INSTANCE, cell.isMissing() ? 0 : OutputCells.whole(cell));
      case FLAG -> pushFlowVariable(name, VariableType.BooleanType.INSTANCE, cell.number() == 1);
      case TEXT, OTHER -> pushFlowVariable(name, VariableType.StringType.INSTANCE, cell.text());
    }
  }

  /** KNIME selects by RowID, and each output numbers its rows anew. */
  @Override
  protected HiLiteHandler getOutHiLiteHandler(int port) {
    return selections.get(port);
  }

  /** The view's page: what the command line writes as view.html. */
  final String page() {
    View current = view;
    return current == null
        ? "<!DOCTYPE html><title>No result</title><p>Execute the node to see its result.</p>"
        : current.html();
  }

  @Override
  protected final void reset() {
    view = null;
    selections.forEach(HiLiteHandler::fireClearHiLiteEvent);
  }

  @Override
  protected final void saveInternals(File folder, ExecutionMonitor monitor) throws IOException {
    View current = view;
    if (current != null) {
      Files.writeString(folder.toPath().resolve(VIEW_FILE), current.json());
    }
  }

  @Override
  protected final void loadInternals(File folder, ExecutionMonitor monitor) throws IOException {
    Path file = folder.toPath().resolve(VIEW_FILE);
    view = Files.exists(file) ? new View(Files.readString(file)) : null;
  }

  @Override
  protected final void saveSettingsTo(NodeSettingsWO store) {
    settings.save(store);
  }

  @Override
  protected final void validateSettings(NodeSettingsRO store) throws InvalidSettingsException {
    try {
      StoredSettings.load(node.settings(), store).check();
    } catch (Refusal refusal) {
      throw new InvalidSettingsException(explain(refusal), refusal);
    }
  }

  @Override
  protected final void loadValidatedSettingsFrom(NodeSettingsRO store)
      throws InvalidSettingsException {
    settings = StoredSettings.load(node.settings(), store);
  }
}
