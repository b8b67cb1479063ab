package org.gibbsblocks.tables.execution;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.input.RowIds;
import org.gibbsblocks.tables.node.AppendingNode;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Grouping;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Decisions;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/** A node with checked settings and known input columns: what KNIME and the command line run. */
public sealed interface NodeRun permits TableRun, AppendingRun {
  /**
   * Checks all that can be checked without data.
   *
   * @param texts the settings by key
   * @param inputs the columns at each connected port
   * @throws Refusal with a message for the user
   */
  static NodeRun configure(
      NodeDefinition node, Map<String, List<String>> texts, Map<InPort, Schema> inputs) {
    return configure(node, texts, inputs, Decisions.UNHEARD);
  }

  /** The same, for {@link Preview}. */
  static NodeRun configure(
      NodeDefinition node,
      Map<String, List<String>> texts,
      Map<InPort, Schema> inputs,
      Decisions listener) {
    Settings chosen = Settings.of(node.settings(), texts, inputs.keySet());
    Map<String, List<String>> named = new HashMap<>(texts);
    Map<InPort, Schema> schemas = new HashMap<>(inputs);
    for (Setting<?> setting : node.settings()) {
      if (setting instanceof ColumnSetting column && chosen.get(column).equals(RowIds.CHOICE)) {
        Schema own = inputs.getOrDefault(column.port(), Schema.of());
        named.put(column.key(), List.of(RowIds.column(own).name()));
        schemas.replace(column.port(), own.plus(List.of(RowIds.column(own))));
      }
    }
    Settings settings = Settings.of(node.settings(), named, inputs.keySet()).telling(listener);
    String codes = CommonSettings.missingValues(node.info()).map(settings::get).orElse("");
    Headers headers = new Headers(schemas, MissingValues.parse(codes));
    node.info().inPorts().stream().filter(port -> !port.optional()).forEach(headers::get);
    Grouping grouping = Grouping.of(node.info(), headers, settings);
    return node instanceof AppendingNode appending && headers.has(appending.streamedPort())
        ? new AppendingRun(appending, settings, grouping, headers, inputs)
        : new TableRun((TableNode) node, settings, grouping);
  }

  Settings settings();

  /** The columns of an output; empty where they depend on the data. */
  Optional<Schema> schema(OutPort port);

  /** Opens and writes every output. The tables have the columns that were configured. */
  Report execute(Map<InPort, Table> inputs, Destination destination, Run run);
}
