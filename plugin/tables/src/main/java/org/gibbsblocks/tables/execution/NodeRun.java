package org.gibbsblocks.tables.execution;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.node.AppendingNode;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Grouping;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.TableNode;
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
    Settings settings = Settings.of(node.settings(), texts, inputs.keySet());
    String codes = CommonSettings.missingValues(node.info()).map(settings::get).orElse("");
    Headers headers = new Headers(inputs, MissingValues.parse(codes));
    node.info().inPorts().stream().filter(port -> !port.optional()).forEach(headers::get);
    Grouping grouping = Grouping.of(node.info(), headers, settings);
    return node instanceof TableNode tableNode
        ? new TableRun(tableNode, settings, grouping)
        : new AppendingRun((AppendingNode) node, settings, grouping, headers);
  }

  Settings settings();

  /** The columns of an output; empty where they depend on the data. */
  Optional<Schema> schema(OutPort port);

  /** Opens and writes every output. The tables have the columns that were configured. */
  Report execute(Map<InPort, Table> inputs, Destination destination, Run run);
}
