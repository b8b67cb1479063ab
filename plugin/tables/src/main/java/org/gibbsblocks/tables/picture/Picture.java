package org.gibbsblocks.tables.picture;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.NetworkDiagram;
import org.gibbsblocks.tables.view.Panel;

/**
 * The first chart of a view. Nothing is drawn, and Java's graphics are not loaded, until {@link
 * #png} is called.
 *
 * @param heading the group that the panels are of, or nothing
 */
public record Picture(String heading, List<Panel> panels) {
  public static final Picture NONE = new Picture("", List.of());

  public static final String HELP =
      "The view's first chart as a PNG of 1600 x 1200 pixels; with groups, that of the first group.";

  public Picture {
    panels = panels.stream().limit(1).toList();
  }

  public byte[] png(Consumer<String> warn) {
    Canvas canvas = new Canvas();
    if (!canvas.hasFont()) {
      warn.accept("The picture has no text, as Java finds no font. Install fontconfig and a font.");
    }
    if (panels.isEmpty()) {
      canvas.heading("There is no chart to draw", "");
    } else {
      Panel panel = panels.get(0).picture();
      String title = heading.isEmpty() ? panel.title() : panel.title() + " (" + heading + ")";
      draw(panel, canvas, canvas.heading(title, panel.note()));
    }
    return canvas.png();
  }

  private static void draw(Panel panel, Canvas canvas, Rectangle2D room) {
    if (panel instanceof Heatmap heatmap) {
      new HeatmapPainter(heatmap, canvas).paint(room);
    } else if (panel instanceof Lines lines) {
      new LinesPainter(lines, canvas).paint(room);
    } else if (panel instanceof Intervals intervals) {
      new IntervalsPainter(intervals, canvas).paint(room);
    } else {
      new NetworkPainter((NetworkDiagram) panel, canvas).paint(room);
    }
  }
}
