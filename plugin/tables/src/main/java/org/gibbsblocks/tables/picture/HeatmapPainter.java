package org.gibbsblocks.tables.picture;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.picture.Canvas.Anchor;
import org.gibbsblocks.tables.view.Heatmap;

/** Draws a matrix or a map, with its axes and the key to its colours. */
final class HeatmapPainter {
  private static final double LONGEST_NAME = 130;
  private static final double LARGEST_CELL = 110;
  private static final double SHORTEST_SIDE = 90;
  private static final double KEY_WIDTH = 110;
  private static final int MOST_DIVIDERS = 60;

  private final Heatmap heatmap;
  private final Canvas canvas;
  private final ColourScale scale;
  private final Side rows;
  private final Side columns;

  /** An axis whose cells may be of unequal size. Places along it are shares of its length. */
  private record Side(Heatmap.Ticks ticks, int[] starts) {
    static Side of(Heatmap.Ticks ticks) {
      int[] even = IntStream.rangeClosed(0, ticks.names().size()).toArray();
      return new Side(ticks, ticks.starts().length > 0 ? ticks.starts() : even);
    }

    int cells() {
      return starts.length - 1;
    }

    int entries() {
      return starts[cells()];
    }

    double start(int cell) {
      return (double) starts[cell] / entries();
    }

    double middle(int cell) {
      return (start(cell) + start(cell + 1)) / 2;
    }

    int cellAt(double share) {
      int found = Arrays.binarySearch(starts, (int) (share * entries()));
      return Math.min(cells() - 1, found >= 0 ? found : -found - 2);
    }
  }

  /** A name at a place along an axis. */
  private record Label(String name, double share) {}

  HeatmapPainter(Heatmap heatmap, Canvas canvas) {
    this.heatmap = heatmap;
    this.canvas = canvas;
    scale = ColourScale.of(heatmap);
    rows = Side.of(heatmap.rows());
    columns = Side.of(heatmap.columns());
  }

  void paint(Rectangle2D whole) {
    if (heatmap.values().length == 0) {
      return;
    }
    Rectangle2D room =
        scale.isDiscrete() ? stateKey(whole) : Canvas.inset(whole, 0, KEY_WIDTH, 0, 0);
    List<Label> left = labels(rows);
    List<Label> below = labels(columns);
    double leftWidth = canvas.width(left.stream().map(Label::name).toList());
    double belowWidth = canvas.width(below.stream().map(Label::name).toList());
    boolean slanted = belowWidth > Math.max(40, 0.8 * plot(room).getWidth() / below.size());
    double belowHeight = slanted ? 0.72 * belowWidth + 12 : Canvas.LINE_HEIGHT;
    Rectangle2D plot = plot(Canvas.inset(room, 0, 0, belowHeight + 28, leftWidth + 30));

    cells(plot);
    dividers(plot);
    for (int mark : heatmap.marks()) {
      double radius = Math.max(4, 0.4 * Math.min(cellWidth(plot), plot.getHeight() / rows.cells()));
      var ring = Canvas.circle(x(mark, plot), y(mark, plot), radius);
      canvas.outline(ring, Color.WHITE, Canvas.solid(3));
      canvas.outline(ring, Canvas.INK, Canvas.solid(1.5));
    }
    for (Label label : spaced(left, Canvas.LINE_HEIGHT / plot.getHeight())) {
      double y = plot.getY() + label.share() * plot.getHeight();
      canvas.text(label.name(), plot.getX() - 6, y, Anchor.END, Canvas.FAINT_INK);
    }
    for (Label label : spaced(below, (slanted ? 18 : belowWidth + 8) / plot.getWidth())) {
      canvas.turnedText(
          label.name(),
          plot.getX() + label.share() * plot.getWidth(),
          plot.getMaxY() + 11,
          slanted ? Anchor.END : Anchor.MIDDLE,
          Canvas.FAINT_INK,
          slanted ? 45 : 0);
    }
    double labelX = plot.getX() - leftWidth - 22;
    double labelY = plot.getMaxY() + belowHeight + 20;
    canvas.turnedText(
        rows.ticks().label(), labelX, plot.getCenterY(), Anchor.MIDDLE, Canvas.INK, 90);
    canvas.text(columns.ticks().label(), plot.getCenterX(), labelY, Anchor.MIDDLE, Canvas.INK);
    if (!scale.isDiscrete()) {
      rampKey(plot);
    }
  }

  /** Entries are square, unless a side would then be too short to read. */
  private Rectangle2D plot(Rectangle2D room) {
    double entry = Math.min(room.getWidth() / columns.entries(), room.getHeight() / rows.entries());
    entry = Math.min(entry, LARGEST_CELL);
    double width = Math.floor(Math.max(entry * columns.entries(), shortest(columns)));
    double height = Math.floor(Math.max(entry * rows.entries(), shortest(rows)));
    return new Rectangle2D.Double(
        Math.floor(room.getCenterX() - width / 2),
        Math.floor(room.getCenterY() - height / 2),
        width,
        height);
  }

  private static double shortest(Side side) {
    return Math.max(SHORTEST_SIDE, side.cells() <= 20 ? 17 * side.cells() : 0);
  }

  private void cells(Rectangle2D plot) {
    int width = (int) (plot.getWidth() * Canvas.PIXELS_PER_POINT);
    int height = (int) (plot.getHeight() * Canvas.PIXELS_PER_POINT);
    int[] columnAt =
        IntStream.range(0, width).map(x -> columns.cellAt((x + 0.5) / width)).toArray();
    BufferedImage pixels = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      int first = rows.cellAt((y + 0.5) / height) * columns.cells();
      for (int x = 0; x < width; x++) {
        pixels.setRGB(x, y, scale.colour(heatmap.values()[first + columnAt[x]]).getRGB());
      }
    }
    canvas.paste(pixels, plot.getX(), plot.getY());
    canvas.outline(plot, Canvas.FAINT_INK, Canvas.solid(0.5));
    boolean roomy = cellWidth(plot) >= 50 && plot.getHeight() / rows.cells() >= Canvas.LINE_HEIGHT;
    if (roomy && scale.colours().scale() != Heatmap.Scale.STATES) {
      for (int cell = 0; cell < heatmap.values().length; cell++) {
        float value = heatmap.values()[cell];
        Color ink = scale.colour(value).getGreen() < 150 ? Color.WHITE : Canvas.INK;
        String figure = Float.isNaN(value) ? "" : NumberAxis.rounded(value, scale.digits());
        if (canvas.width(figure) < cellWidth(plot)) {
          canvas.text(figure, x(cell, plot), y(cell, plot), Anchor.MIDDLE, ink);
        }
      }
    }
  }

  private double cellWidth(Rectangle2D plot) {
    return plot.getWidth() / columns.cells();
  }

  private double x(int cell, Rectangle2D plot) {
    return plot.getX() + columns.middle(cell % columns.cells()) * plot.getWidth();
  }

  private double y(int cell, Rectangle2D plot) {
    return plot.getY() + rows.middle(cell / columns.cells()) * plot.getHeight();
  }

  /** Many lines would hide the cells. */
  private void dividers(Rectangle2D plot) {
    if (Math.max(rows.ticks().dividers().length, columns.ticks().dividers().length)
        > MOST_DIVIDERS) {
      return;
    }
    Color colour = ColourScale.PALETTE.get(5);
    for (int row : rows.ticks().dividers()) {
      double y = plot.getY() + rows.start(row) * plot.getHeight();
      canvas.line(plot.getX(), y, plot.getMaxX(), y, colour, 0.75);
    }
    for (int column : columns.ticks().dividers()) {
      double x = plot.getX() + columns.start(column) * plot.getWidth();
      canvas.line(x, plot.getY(), x, plot.getMaxY(), colour, 0.75);
    }
  }

  /**
   * Cells of one name, such as those of a block, share a label. A merged cell, named "first to
   * last", shows its first name at its start.
   */
  private List<Label> labels(Side side) {
    List<String> names = side.ticks().names();
    List<Label> labels = new ArrayList<>();
    for (int first = 0, next = 1; next <= names.size(); next++) {
      if (next == names.size() || !names.get(next).equals(names.get(first))) {
        String[] ends = names.get(first).split(Heatmap.Ticks.TO, -1);
        double share = (side.start(first) + side.start(ends.length > 1 ? first : next)) / 2;
        labels.add(new Label(canvas.fit(ends[0], LONGEST_NAME), share));
        first = next;
      }
    }
    return labels;
  }

  private static List<Label> spaced(List<Label> labels, double gap) {
    List<Label> kept = new ArrayList<>();
    for (Label label : labels) {
      if (kept.isEmpty() || label.share() - kept.get(kept.size() - 1).share() >= gap) {
        kept.add(label);
      }
    }
    return kept;
  }

  private Rectangle2D stateKey(Rectangle2D room) {
    Legend legend = new Legend();
    List<String> states = scale.colours().states();
    for (int state = 0; state < states.size(); state++) {
      Color colour = scale.colour(state);
      legend.add(
          scale.colours().label() + " " + states.get(state),
          at -> {
            Rectangle2D swatch = new Rectangle2D.Double(at.getX() - 9, at.getY() - 6, 18, 12);
            canvas.fill(swatch, colour);
            canvas.outline(swatch, Canvas.FAINT_INK, Canvas.solid(0.5));
          });
    }
    return legend.paint(room, canvas);
  }

  private void rampKey(Rectangle2D plot) {
    int height = (int) Math.max(160, Math.min(300, plot.getHeight()));
    Rectangle2D bar =
        new Rectangle2D.Double(
            plot.getMaxX() + 36, Math.floor(plot.getCenterY() - height / 2.0), 12, height);
    for (int step = 0; step < height; step++) {
      canvas.fill(
          new Rectangle2D.Double(bar.getX(), bar.getMaxY() - step - 1, bar.getWidth(), 1),
          scale.along((step + 0.5) / height));
    }
    canvas.outline(bar, Canvas.FAINT_INK, Canvas.solid(0.5));
    for (double share : new double[] {0, 0.25, 0.5, 0.75, 1}) {
      String label = canvas.fit(scale.labelAt(share), KEY_WIDTH - 36);
      double y = bar.getMaxY() - share * height;
      canvas.text(label, bar.getMaxX() + 5, y, Anchor.START, Canvas.FAINT_INK);
    }
    String label = canvas.fit(scale.label(), 300);
    canvas.turnedText(label, bar.getX() - 11, bar.getCenterY(), Anchor.MIDDLE, Canvas.INK, 90);
  }
}
