package org.gibbsblocks.tables.sbm.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.uncertainty.Interval;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.view.AdjacencyBuilder;
import org.gibbsblocks.tables.view.Choice;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.HeatmapBuilder.Axis;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.NetworkDiagram;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.Subject;

/** Draws one layer: how its blocks are connected, as matrices and as a network. */
public final class BlockPictures {
  /** Beyond this ratio of the highest value to the lowest, weak ones would all look white. */
  private static final double WIDEST_LINEAR_RANGE = 10;

  private static final double NO_PRESENCE = 1e-9;

  private final BlockSequence sequence;
  private final BlocksTable table;
  private final BlockModel model;
  private final int layer;
  private final String which;
  private final int[] sizes;

  /** {@code sizes} counts the nodes of each block of the sequence. */
  public BlockPictures(BlockSequence sequence, int layer, int[] sizes) {
    this.sequence = sequence;
    this.layer = layer;
    this.sizes = sizes;
    table = sequence.table();
    model = table.layers().get(layer);
    which = table.layers().size() > 1 ? " Layer " + table.layerNames().name(layer) + "." : "";
  }

  /** A choice of the first layers, where there are several, and each one's panels. */
  public static List<Panel> byLayer(BlocksTable table, int most, IntFunction<List<Panel>> panels) {
    int count = table.layers().size();
    if (count == 1) {
      return panels.apply(0);
    }
    List<String> names =
        IntStream.range(0, Math.min(most, count)).mapToObj(table.layerNames()::name).toList();
    return List.of(new Choice("Layer", count, names, panels));
  }

  /** The matrix, and then the model's charts. */
  public List<Panel> panels(AdjacencyBuilder matrix, String title, String note) {
    List<Panel> panels = new ArrayList<>(List.of(matrix.build(title, note + which)));
    if (model.law().hasPresence()) {
      panels.add(ofCells("Presence probability", presenceMeaning(), Connection::presence));
    }
    panels.add(ofCells("Connectivity", meaning(), this::connectivity));
    if (sizes.length > 1 && sizes.length <= NetworkDiagram.MOST_NODES) {
      panels.add(new BlockNetwork(sequence, model, sizes).diagram(which));
    }
    if (!table.intervals().isEmpty()) {
      panels.add(intervals(table.intervals().get(layer)));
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
    boolean undirected = model.kind() == NetworkKind.UNDIRECTED;
    Axis rows = axis(undirected ? "Block" : "Source block", 0);
    Axis columns = axis(undirected ? "Block" : "Target block", model.kind().sides() - 1);
    HeatmapBuilder builder =
        new HeatmapBuilder(rows, columns, Heatmap.Colours.of(title, scale(figure)));
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < columns.size(); column++) {
        builder.add(
            row,
            column,
            figure.applyAsDouble(sequence.between(model, row, model.firstTarget() + column)));
      }
    }
    return builder.build(
        title,
        note
            + (table.covariates().isEmpty() ? "" : " At the means of the covariates.")
            + (rows.dividers().length + columns.dividers().length > 0
                ? " Lines part the hierarchy's groups."
                : "")
            + which);
  }

  private Axis axis(String label, int side) {
    int first = model.blocks().first(side);
    int count = model.blocks().on(side);
    return new Axis(
        label,
        count,
        k -> sequence.labelAt(first + k),
        sequence.groupStarts(first, count),
        Subject.BLOCK);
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

  private Panel intervals(Interval[][] cells) {
    boolean undirected = model.kind() == NetworkKind.UNDIRECTED;
    List<Intervals.Estimate> estimates = new ArrayList<>();
    for (int source = 0; source < cells.length; source++) {
      for (int target = undirected ? source : 0; target < cells[source].length; target++) {
        int block = model.firstTarget() + target;
        Interval interval = cells[source][target];
        double value = connectivity(model.between(source, block));
        if (!Double.isNaN(value + interval.lower())) {
          String name =
              table.names().label(source)
                  + (undirected ? " and " : " to ")
                  + table.names().label(block);
          estimates.add(new Intervals.Estimate(name, value, interval.lower(), interval.upper()));
        }
      }
    }
    estimates.sort(Comparator.comparingDouble(estimate -> -Math.abs(estimate.value())));
    return new Intervals(
        "Connectivity with 95% intervals",
        "For each pair of blocks, the strongest first." + which, "Connectivity", estimates);
  }
}
