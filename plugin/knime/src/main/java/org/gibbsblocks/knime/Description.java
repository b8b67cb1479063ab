package org.gibbsblocks.knime;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.picture.Picture;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeFactory.NodeType;
import org.knime.node.impl.description.DefaultNodeDescriptionUtil;
import org.knime.node.impl.description.PortDescription;
import org.knime.node.impl.description.ViewDescription;
import org.knime.node.parameters.NodeParameters;

/** A node's help, as KNIME shows it beside the workflow. */
final class Description {
  private Description() {}

  static NodeDescription of(NodeInfo node, Class<? extends NodeParameters> dialog, NodeType type) {
    return DefaultNodeDescriptionUtil.createNodeDescription(
        node.name(),
        "icons/" + node.id() + ".png",
        node.inPorts().stream().map(Description::port).toList(),
        outputs(node),
        escape(node.tagline()),
        "<p>" + escape(fullText(node)).replace("\n\n", "</p><p>") + "</p>",
        List.of(),
        dialog,
        node.view().isEmpty()
            ? List.of()
            : List.of(new ViewDescription(node.name(), escape(node.view()))),
        type,
        node.keywords(),
        null);
  }

  /** The modern interface has no place for the description of a web view. */
  private static String fullText(NodeInfo node) {
    return node.description().strip() + (node.view().isEmpty() ? "" : "\n\nView: " + node.view());
  }

  private static List<PortDescription> outputs(NodeInfo node) {
    List<PortDescription> outputs = new ArrayList<>();
    for (OutPort port : node.outPorts()) {
      String title = NodePorts.title(port.name());
      String columns =
          port.columns().stream()
              .map(
                  help ->
                      "<li><b>"
                          + escape(help.names())
                          + "</b>: "
                          + escape(help.meaning())
                          + "</li>")
              .collect(Collectors.joining());
      String help = escape(port.help()) + (columns.isEmpty() ? "" : "<ul>" + columns + "</ul>");
      outputs.add(
          port.optional()
              ? PortDescription.dynamicPort(title, title, help)
              : PortDescription.fixedPort(title, help));
    }
    if (!node.view().isEmpty()) {
      outputs.add(PortDescription.dynamicPort(NodePorts.PICTURE, NodePorts.PICTURE, Picture.HELP));
    }
    return outputs;
  }

  private static PortDescription port(InPort port) {
    String title = NodePorts.title(port.name()) + (port.optional() ? " (optional)" : "");
    return PortDescription.fixedPort(title, escape(port.help()));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
