package org.gibbsblocks.test.knime.inside;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.OutPort;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.NodeSettingsWO;
import org.knime.core.node.property.hilite.HiLiteHandler;
import org.knime.core.node.workflow.FlowVariable;
import org.knime.core.node.workflow.NativeNodeContainer;
import org.knime.core.node.workflow.NodeContext;
import org.knime.core.node.workflow.VariableTypeRegistry;
import org.knime.core.webui.node.NodeWrapper;
import org.knime.core.webui.node.view.NodeViewManager;

/** A node in a workflow. Our ports go by name; KNIME counts ports from 1, after the variables'. */
record Step(NativeNodeContainer node) {
  interface Edit {
    void apply(NodeSettings settings) throws InvalidSettingsException;
  }

  Optional<NodeDefinition> definition() {
    String factory = node.getNode().getFactory().getClass().getName();
    return Nodes.all().stream().filter(ours -> Flow.factoryOf(ours).equals(factory)).findFirst();
  }

  /** Sets the entry at a path such as "settings/comment_char", keeping the entry's type. */
  Step set(String path, String... values) throws InvalidSettingsException {
    return edit(
        model -> {
          List<String> keys = List.of(path.split("/", -1));
          NodeSettings parent = descend(model, keys.subList(0, keys.size() - 1));
          String key = keys.get(keys.size() - 1);
          switch (parent.getEntry(key).getType()) {
            case xstring -> parent.addString(key, values[0]);
            case xlong -> parent.addLong(key, Long.parseLong(values[0]));
            case xdouble -> parent.addDouble(key, Double.parseDouble(values[0]));
            case xboolean -> parent.addBoolean(key, Boolean.parseBoolean(values[0]));
            default -> parent.addStringArray(key, values);
          }
        });
  }

  static NodeSettings descend(NodeSettings settings, List<String> keys)
      throws InvalidSettingsException {
    return keys.isEmpty()
        ? settings
        : descend(settings.getNodeSettings(keys.get(0)), keys.subList(1, keys.size()));
  }

  Step edit(Edit edit) throws InvalidSettingsException {
    NodeSettings model = model();
    edit.apply(model);
    return apply(all -> model.copyTo(all.addNodeSettings("model")));
  }

  /** Lets a flow variable control the entry at a path, and no other. */
  Step control(String path, String variable) throws InvalidSettingsException {
    NodeSettings model = model();
    return apply(
        all -> {
          model.copyTo(all.addNodeSettings("model"));
          NodeSettingsWO entry = all.addNodeSettings("variables");
          entry.addString("version", "V_2019_09_13");
          for (String key : ("tree/" + path).split("/", -1)) {
            entry = entry.addNodeSettings(key);
          }
          entry.addString("used_variable", variable);
          entry.addString("exposed_variable", null);
        });
  }

  private Step apply(Edit edit) throws InvalidSettingsException {
    NodeSettings all = new NodeSettings("node");
    node.getParent().saveNodeSettings(node.getID(), all);
    edit.apply(all);
    node.getParent().loadNodeSettings(node.getID(), all);
    return this;
  }

  /** The settings that the node works with, flow variables applied. */
  NodeSettings model() {
    NodeSettings model = new NodeSettings("model");
    NodeContext.pushContext(node);
    try {
      node.getNode().saveModelSettingsTo(model);
    } finally {
      NodeContext.removeLastContext();
    }
    return model;
  }

  /** An output port, to connect or read. */
  record Output(Step step, int index) {
    DataTableSpec spec() {
      return (DataTableSpec) step.node.getOutPort(index).getPortObjectSpec();
    }

    BufferedDataTable table() {
      return (BufferedDataTable) step.node.getOutPort(index).getPortObject();
    }

    HiLiteHandler selection() {
      return step.node.getOutPort(index).getHiLiteHandler();
    }

    Sheet sheet() {
      return Sheet.of(table());
    }
  }

  Output out() {
    return new Output(this, 1);
  }

  Output out(String port) {
    return new Output(this, 1 + outPorts().indexOf(port));
  }

  Output variablesOut() {
    return new Output(this, 0);
  }

  /** The tables that it has: an optional one only once it was added. */
  List<String> outPorts() {
    List<String> titles =
        IntStream.range(1, node.getNrOutPorts())
            .mapToObj(port -> node.getOutPort(port).getPortName().toLowerCase(Locale.ROOT))
            .toList();
    return definition().orElseThrow().info().outPorts().stream()
        .map(OutPort::name)
        .filter(titles::contains)
        .toList();
  }

  /** Adds an optional output, for which KNIME replaces the node. */
  Step withPort(String title) {
    var configuration = node.getNode().getCopyOfCreationConfig().orElseThrow();
    var group = configuration.getPortConfig().orElseThrow().getExtendablePorts().get(title);
    group.addPort(group.getSupportedPortTypes()[0]);
    node.getParent().replaceNode(node.getID(), configuration);
    return new Step((NativeNodeContainer) node.getParent().getNodeContainer(node.getID()));
  }

  Step in(String port, Output source) {
    List<InPort> ports = definition().orElseThrow().info().inPorts();
    return in(1 + ports.stream().map(InPort::name).toList().indexOf(port), source);
  }

  Step in(int port, Output source) {
    node.getParent().addConnection(source.step.node.getID(), source.index, node.getID(), port);
    return this;
  }

  Map<String, FlowVariable> variables() {
    return node.getOutPort(0)
        .getFlowObjectStack()
        .getAvailableFlowVariables(VariableTypeRegistry.getInstance().getAllTypes());
  }

  String message() {
    return node.getNodeMessage().getMessage();
  }

  /** The view as KNIME would serve it to its browser. */
  String page() throws IOException {
    var pages = NodeViewManager.getInstance().getPageResourceManager();
    try (InputStream in =
        pages
            .getPageResource(pages.getPagePath(NodeWrapper.of(node)))
            .orElseThrow()
            .getInputStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
