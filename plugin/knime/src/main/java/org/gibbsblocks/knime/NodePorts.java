package org.gibbsblocks.knime;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.port.PortType;
import org.knime.core.node.port.image.ImagePortObject;

/**
 * The outputs of one node in a workflow: those that are always there, those that the user added,
 * and last the picture. Workflows store an added port by its {@link #title}.
 */
record NodePorts(List<OutPort> tables, boolean hasPicture) {
  static final String PICTURE = "Picture";

  static NodePorts of(NodeInfo node, Set<String> added) {
    return new NodePorts(
        node.outPorts().stream()
            .filter(port -> !port.optional() || added.contains(title(port.name())))
            .toList(),
        added.contains(PICTURE));
  }

  static String title(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  static PortType[] inputTypes(NodeInfo node) {
    return node.inPorts().stream()
        .map(port -> port.optional() ? BufferedDataTable.TYPE_OPTIONAL : BufferedDataTable.TYPE)
        .toArray(PortType[]::new);
  }

  PortType[] types() {
    return Stream.concat(
            tables.stream().map(port -> BufferedDataTable.TYPE),
            hasPicture ? Stream.of(ImagePortObject.TYPE) : Stream.empty())
        .toArray(PortType[]::new);
  }

  int size() {
    return tables.size() + (hasPicture ? 1 : 0);
  }
}
