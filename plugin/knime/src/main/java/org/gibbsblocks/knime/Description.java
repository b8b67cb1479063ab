package org.gibbsblocks.knime;

import java.util.List;
import java.util.Locale;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeInfo;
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
        node.outPorts().stream().map(port -> port(port.name(), port.help())).toList(),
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

  private static PortDescription port(InPort port) {
    return port(port.name() + (port.optional() ? " (optional)" : ""), port.help());
  }

  private static PortDescription port(String name, String help) {
    String title = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    return PortDescription.fixedPort(title, escape(help));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
