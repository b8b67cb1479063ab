package org.gibbsblocks.tables.selection;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;

/** The output that has a node's rows for nodes or sites, and the input that they come from. */
public record SelectablePorts(OutPort output, InPort input) {
  private static final List<String> OUTPUTS = List.of("nodes", "sites", "items", "samples");
  private static final List<String> INPUTS = List.of("nodes", "sites", "data");

  /** Ports of one name mean the same in all nodes, so a node does not have to declare these. */
  public static Optional<SelectablePorts> of(NodeInfo node) {
    return first(OUTPUTS, node.outPorts(), OutPort::name)
        .filter(output -> !node.view().isEmpty() && !node.inPorts().isEmpty())
        .map(
            output ->
                new SelectablePorts(
                    output,
                    first(INPUTS, node.inPorts(), InPort::name).orElse(node.inPorts().get(0))));
  }

  private static <P> Optional<P> first(
      List<String> names, List<P> ports, Function<P, String> nameOf) {
    return names.stream()
        .flatMap(name -> ports.stream().filter(port -> nameOf.apply(port).equals(name)))
        .findFirst();
  }
}
