package org.gibbsblocks.tables.sbm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.HeatmapBuilder.Axis;
import org.gibbsblocks.tables.view.NetworkDiagram;
import org.gibbsblocks.tables.view.NetworkDiagram.Edge;
import org.gibbsblocks.tables.view.NetworkLayout;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.Subject;

/** Draws how the blocks of a model are connected, as matrices and as a network. */
public final class BlockPictures {
  /** Beyond this ratio of the highest value to the lowest, weak ones would all look white. */
  private static final double WIDEST_LINEAR_RANGE = 10;

  /** Blocks that expect fewer edges between them get no line. */
  private static final double FEWEST_EDGES = 0.5;

  private static final double NO_PRESENCE = 1e-9;

  private final BlocksTable table;
  private final BlockModel model;
  private final int[] sizes;

  /** {@code sizes} counts the nodes of each block. */
  public BlockPictures(BlocksTable table, int[] sizes) {
    this.table = table;
    this.sizes = sizes;
    model = table.model();
  }

  /** What views call a block. */
  static String name(BlocksTable table, int block) {
    boolean source = table.model().blocks().sideOf(block) == 0;
    String noun =
        table.model().kind() != NetworkKind.BIPARTITE
            ? "Block "
            : source ? "Source block " : "Target block ";
    return noun + table.names().label(block);
  }

  public List<Panel> panels() {
    List<Panel> panels = new ArrayList<>();
    if (model.law().hasPresence()) {
      panels.add(ofCells("Presence probability", presenceMeaning(), Connection::presence));
    }
    panels.add(ofCells("Connectivity", meaning(), this::connectivity));
    if (sizes.length > 1 && sizes.length <= NetworkDiagram.MOST_NODES) {
      panels.add(network());
    }
    return panels;
  }

  /** Blocks without edges between them have no mean weight. */
  private double connectivity(Connection cell) {
    return cell.presence() < NO_PRESENCE ? Double.NaN : cell.connectivity();
  }

  private String presenceMeaning() {
    return table.degreeCorrected()
        ? "The rate of edges between two nodes of average degree."
        : "The probability of an edge between two nodes of these blocks.";
  }

  private String meaning() {
    return switch (model.law().hasPresence() ? EdgeLaw.Support.REALS : model.law().support()) {
      case BINARY -> presenceMeaning();
      case COUNTS ->
          table.degreeCorrected()
              ? "The mean count between two nodes of average degree."
              : "The mean count between two nodes of these blocks.";
      case REALS -> "The mean weight of an edge between these blocks.";
    };
  }

  private Panel ofCells(String title, String note, ToDoubleFunction<Connection> figure) {
    Connection[][] cells = model.connections();
    boolean undirected = model.kind() == NetworkKind.UNDIRECTED;
    HeatmapBuilder builder =
        new HeatmapBuilder(
            Axis.of(undirected ? "Block" : "Source block", cells.length, table.names()::label)
                .of(Subject.BLOCK),
            Axis.of(
                    undirected ? "Block" : "Target block",
                    cells[0].length,
                    l -> table.names().label(model.firstTarget() + l))
                .of(Subject.BLOCK),
            Heatmap.Colours.of(title, scale(figure)));
    for (int source = 0; source < cells.length; source++) {
      for (int target = 0; target < cells[source].length; target++) {
        builder.add(source, target, figure.applyAsDouble(cells[source][target]));
      }
    }
    return builder.build(title, note);
  }

  private Heatmap.Scale scale(ToDoubleFunction<Connection> figure) {
    var range =
        Arrays.stream(model.connections())
            .flatMap(Stream::of)
            .mapToDouble(figure)
            .filter(Double::isFinite)
            .summaryStatistics();
    if (range.getMin() < 0) {
      return Heatmap.Scale.DIVERGING;
    }
    return range.getMax() > WIDEST_LINEAR_RANGE * range.getMin()
        ? Heatmap.Scale.LOGARITHMIC
        : Heatmap.Scale.SEQUENTIAL;
  }

  private Panel network() {
    boolean byPresence = model.law().hasPresence();
    List<Edge> edges = new ArrayList<>();
    for (int source = 0; source < model.blocks().sources(); source++) {
      int first = model.kind() == NetworkKind.UNDIRECTED ? source : model.firstTarget();
      for (int target = first; target < sizes.length; target++) {
        Connection cell = model.between(source, target);
        double weight = byPresence ? cell.presence() : cell.connectivity();
        if (model.law().hazard(cell) * sizes[source] * sizes[target] >= FEWEST_EDGES) {
          edges.add(new Edge(source, target, weight));
        }
      }
    }
    NetworkLayout layout = layout(edges);
    String label = byPresence ? "Presence probability" : "Connectivity";
    return new NetworkDiagram(
        "Network of the blocks",
        "Area: nodes. Width: "
            + label.toLowerCase(Locale.ROOT)
            + (model.kind() == NetworkKind.BIPARTITE ? "." : ", within a block as its rim."),
        label,
        edges.stream().mapToDouble(edge -> Math.abs(edge.weight())).max().orElse(0),
        model.kind() == NetworkKind.DIRECTED,
        IntStream.range(0, sizes.length)
            .mapToObj(
                block ->
                    new NetworkDiagram.Node(
                        name(table, block), layout.x()[block], layout.y()[block], sizes[block], ""))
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
