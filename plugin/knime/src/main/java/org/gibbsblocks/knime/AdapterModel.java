package org.gibbsblocks.knime;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.knime.settings.StoredSettings;
import org.gibbsblocks.knime.table.InputSpecs;
import org.gibbsblocks.knime.table.OutputCells;
import org.gibbsblocks.knime.table.OutputTables;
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
import org.knime.core.data.image.png.PNGImageContent;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.BufferedDataTableHolder;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.KNIMEException;
import org.knime.core.node.NodeModel;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.image.ImagePortObject;
import org.knime.core.node.port.image.ImagePortObjectSpec;
import org.knime.core.node.property.hilite.HiLiteHandler;
import org.knime.core.node.workflow.VariableType;

/** Runs any of the nodes in KNIME. It decides nothing that the command line could decide too. */
public class AdapterModel extends NodeModel implements BufferedDataTableHolder {
  private static final String VIEW_FILE = "view.json";

  private final NodeDefinition node;
  private final NodePorts ports;
  private final DialogTerms terms;
  private final List<HiLiteHandler> selections;
  private final SharedSelection selection;
  private volatile StoredSettings settings;
  private volatile @Nullable View view;

  AdapterModel(NodeDefinition node, NodePorts ports) {
    super(NodePorts.inputTypes(node.info()), ports.types());
    this.node = node;
    this.ports = ports;
    terms = new DialogTerms(node.settings());
    selections = Stream.generate(HiLiteHandler::new).limit(ports.size()).toList();
    selection = new SharedSelection(node.info(), selections);
    settings = StoredSettings.defaults(node.settings());
  }

  @Override
  protected PortObjectSpec[] configure(PortObjectSpec[] specs) throws InvalidSettingsException {
    InputSpecs inputs =
        new InputSpecs(
            node.info().inPorts(), Arrays.copyOf(specs, specs.length, DataTableSpec[].class));
    try {
      NodeRun configured = configure(inputs);
      PortObjectSpec[] outputs = new PortObjectSpec[ports.size()];
      for (int index = 0; index < ports.tables().size(); index++) {
        OutPort port = ports.tables().get(index);
        Schema schema = configured.schema(port).orElse(null);
        if (schema != null) {
          outputs[index] = inputs.specOf(schema);
          if (port.isSummary()) {
            // Without values yet, so that later nodes' dialogs can offer the variables.
            schema.columns().forEach(column -> publish(column, Cells.MISSING));
          }
        }
      }
      if (ports.hasPicture()) {
        outputs[outputs.length - 1] = pictureSpec();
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
  protected PortObject[] execute(PortObject[] objects, ExecutionContext context) throws Exception {
    BufferedDataTable[] tables = Arrays.copyOf(objects, objects.length, BufferedDataTable[].class);
    InputSpecs inputs = InputSpecs.of(node.info().inPorts(), tables);
    OutputTables outputs = new OutputTables(ports.tables(), inputs, context);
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
    BufferedDataTable[] written = outputs.close();
    PortObject[] results = Arrays.copyOf(written, ports.size(), PortObject[].class);
    List<String> warnings = new ArrayList<>(report.warnings());
    if (ports.hasPicture()) {
      PNGImageContent png = new PNGImageContent(report.picture().png(warnings::add));
      results[results.length - 1] = new ImagePortObject(png, pictureSpec());
    }
    warn(warnings);
    view = report.view();
    report.places().ifPresent(places -> selection.start(places, tables, written));
    followInput();
    return results;
  }

  private static ImagePortObjectSpec pictureSpec() {
    return new ImagePortObjectSpec(PNGImageContent.TYPE);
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

  final SharedSelection selection() {
    return selection;
  }

  @Override
  protected final void setInHiLiteHandler(int port, HiLiteHandler handler) {
    followInput();
  }

  /** KNIME makes a handler for a port that is not connected, once it is asked for one. */
  private void followInput() {
    selection.follow(getInHiLiteHandler(selection.inputIndex()));
  }

  @Override
  public final BufferedDataTable[] getInternalTables() {
    return selection.tables();
  }

  /** Called after {@link #loadInternals}. */
  @Override
  public final void setInternalTables(BufferedDataTable[] tables) {
    selection.restore(tables);
    followInput();
  }

  @Override
  protected final void onDispose() {
    selection.stop();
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
    selection.stop();
    selections.forEach(HiLiteHandler::fireClearHiLiteEvent);
  }

  @Override
  protected final void saveInternals(File folder, ExecutionMonitor monitor) throws IOException {
    View current = view;
    if (current != null) {
      Files.writeString(folder.toPath().resolve(VIEW_FILE), current.json());
    }
    selection.save(folder.toPath());
  }

  @Override
  protected final void loadInternals(File folder, ExecutionMonitor monitor) throws IOException {
    Path file = folder.toPath().resolve(VIEW_FILE);
    view = Files.exists(file) ? new View(Files.readString(file)) : null;
    selection.load(folder.toPath());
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
