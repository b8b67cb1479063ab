package org.gibbsblocks.tables.sbm;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.HeatmapBuilder.Axis;
import org.gibbsblocks.tables.view.Panel;

/** Draws a network's adjacency matrix in block order, and its model's connectivity. */
public final class BlockPictures {
  /** More lines between blocks than this would hide the matrix. */
  private static final int MOST_DIVIDERS = 40;

  private final BlocksTable table;
  private final BlockModel model;
  private final int[] places;
  private final HeatmapBuilder matrix;

  /** {@code labels} has each node's block. */
  public BlockPictures(BlocksTable table, int[] labels, IntFunction<String> names) {
    this.table = table;
    model = table.model();
    CountingSort byBlock =
        CountingSort.counted(model.blocks().total(), labels.length, node -> labels[node]);
    int[] starts = byBlock.starts();
    int[] order = new int[labels.length];
    places = new int[labels.length];
    for (int node = 0; node < labels.length; node++) {
      int first = model.blocks().first(model.blocks().sideOf(labels[node]));
      int place = byBlock.place(labels[node]);
      places[node] = place - starts[first];
      order[place] = node;
    }
    IntFunction<String> nameAt = place -> names.apply(order[place]);
    String content = model.law().support() == EdgeLaw.Support.BINARY ? "Edge" : "Weight";
    matrix =
        new HeatmapBuilder(
            nodeAxis("Source", 0, starts, nameAt),
            nodeAxis("Target", model.kind().sides() - 1, starts, nameAt),
            Heatmap.Colours.of(content, scale(Connection::connectivity)));
    if (model.kind() != NetworkKind.BIPARTITE) {
      Arrays.stream(places).forEach(place -> matrix.omit(place, place));
    }
  }

  public void addUnobserved(int source, int target) {
    matrix.omit(places[source], places[target]);
    if (model.kind() == NetworkKind.UNDIRECTED) {
      matrix.omit(places[target], places[source]);
    }
  }

  public void add(int source, int target, double weight) {
    matrix.add(places[source], places[target], weight);
    if (model.kind() == NetworkKind.UNDIRECTED) {
      matrix.add(places[target], places[source], weight);
    }
  }

  public List<Panel> panels(String title) {
    Panel adjacency = matrix.buildSparse(title, "Nodes are in the order of their blocks.");
    Panel connectivity = ofCells("Connectivity", meaning(), Connection::connectivity);
    return model.law().hasPresence()
        ? List.of(
            adjacency,
            connectivity,
            ofCells(
                "Presence probability",
                table.degreeCorrected()
                    ? "The rate of edges between two nodes of average degree."
                    : "The probability of an edge.",
                Connection::presence))
        : List.of(adjacency, connectivity);
  }

  private String meaning() {
    return switch (model.law().hasPresence() ? EdgeLaw.Support.REALS : model.law().support()) {
      case BINARY ->
          table.degreeCorrected()
              ? "The rate of edges between two nodes of average degree."
              : "The probability of an edge between two nodes of these blocks.";
      case COUNTS ->
          table.degreeCorrected()
              ? "The mean count between two nodes of average degree."
              : "The mean count between two nodes of these blocks.";
      case REALS -> "The mean weight of an edge between these blocks.";
    };
  }

  private Axis nodeAxis(String label, int side, int[] starts, IntFunction<String> nameAt) {
    int first = model.blocks().first(side);
    int end = first + model.blocks().on(side);
    int[] dividers =
        IntStream.range(first + 1, end - first > MOST_DIVIDERS ? 0 : end)
            .filter(block -> starts[block] < starts[end])
            .map(block -> starts[block] - starts[first])
            .toArray();
    return new Axis(
        label, starts[end] - starts[first], place -> nameAt.apply(starts[first] + place), dividers);
  }

  private Panel ofCells(String title, String note, ToDoubleFunction<Connection> figure) {
    Connection[][] cells = model.connections();
    HeatmapBuilder builder =
        new HeatmapBuilder(
            Axis.of("Source block", cells.length, table.names()::label),
            Axis.of(
                "Target block", cells[0].length, l -> table.names().label(model.firstTarget() + l)),
            Heatmap.Colours.of(title, scale(figure)));
    for (int source = 0; source < cells.length; source++) {
      for (int target = 0; target < cells[source].length; target++) {
        builder.add(source, target, figure.applyAsDouble(cells[source][target]));
      }
    }
    return builder.build(title, note);
  }

  private Heatmap.Scale scale(ToDoubleFunction<Connection> figure) {
    boolean signed =
        Arrays.stream(model.connections())
            .flatMap(Stream::of)
            .mapToDouble(figure)
            .anyMatch(x -> x < 0);
    return signed ? Heatmap.Scale.DIVERGING : Heatmap.Scale.SEQUENTIAL;
  }
}
