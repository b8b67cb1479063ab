package org.gibbsblocks.tables.sbm.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.tables.view.NetworkDiagram;
import org.gibbsblocks.tables.view.NetworkDiagram.Edge;
import org.gibbsblocks.tables.view.NetworkLayout;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.Subject;

/** The blocks of one layer as a network. {@code sizes} counts the nodes of each in the sequence. */
record BlockNetwork(BlockSequence sequence, BlockModel model, int[] sizes) {
  /** Blocks that expect fewer edges between them get no line. */
  private static final double FEWEST_EDGES = 0.5;

  /** More lines than these would hide the strong ones. */
  private static final int LINES_PER_BLOCK = 4;

  private static final int FEWEST_LINES = 60;

  Panel diagram(String which) {
    boolean byPresence = model.law().hasPresence();
    List<Edge> edges = new ArrayList<>();
    for (int source = 0; source < model.blocks().sources(); source++) {
      int first = model.kind() == NetworkKind.UNDIRECTED ? source : model.firstTarget();
      for (int target = first; target < sizes.length; target++) {
        Connection cell = sequence.between(model, source, target);
        double weight = byPresence ? cell.presence() : cell.connectivity();
        if (model.law().hazard(cell) * sizes[source] * sizes[target] >= FEWEST_EDGES) {
          edges.add(new Edge(source, target, weight));
        }
      }
    }
    NetworkLayout layout = layout(edges);
    int most = Math.max(FEWEST_LINES, LINES_PER_BLOCK * sizes.length);
    List<Edge> weak =
        edges.stream()
            .filter(edge -> edge.source() != edge.target())
            .sorted(Comparator.comparingDouble(edge -> -Math.abs(edge.weight())))
            .skip(most)
            .toList();
    edges.removeAll(Set.copyOf(weak));
    String label = byPresence ? "Presence probability" : "Connectivity";
    return new NetworkDiagram(
        "Network of the blocks",
        "Area: nodes. Width: "
            + label.toLowerCase(Locale.ROOT)
            + (model.kind() == NetworkKind.BIPARTITE ? "." : ", within a block as its rim.")
            + (weak.isEmpty()
                ? ""
                : " The " + most + " strongest of " + (most + weak.size()) + " lines.")
            + which,
        label,
        edges.stream().mapToDouble(edge -> Math.abs(edge.weight())).max().orElse(0),
        model.kind() == NetworkKind.DIRECTED,
        IntStream.range(0, sizes.length)
            .mapToObj(
                block ->
                    new NetworkDiagram.Node(
                        sequence.nameAt(block),
                        layout.x()[block],
                        layout.y()[block],
                        sizes[block],
                        ""))
            .toList(),
        edges,
        Subject.BLOCK);
  }

  /** The sides of a bipartite network face each other. */
  private NetworkLayout layout(List<Edge> edges) {
    if (model.kind() != NetworkKind.BIPARTITE) {
      return NetworkLayout.of(
          sizes.length,
          edges.stream()
              .filter(edge -> edge.source() != edge.target())
              .map(e -> new Edge(e.source(), e.target(), Math.sqrt(Math.abs(e.weight()))))
              .toList());
    }
    double[] x = new double[sizes.length];
    double[] y = new double[sizes.length];
    for (int block = 0; block < sizes.length; block++) {
      int side = model.blocks().sideOf(block);
      x[block] = (block - model.blocks().first(side) + 0.5) / model.blocks().on(side);
      y[block] = 1 - side;
    }
    return new NetworkLayout(x, y);
  }
}
