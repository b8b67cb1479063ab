package org.gibbsblocks.tables.picture;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Names with their symbols, in rows above a chart. */
final class Legend {
  static final double SYMBOL_WIDTH = 22;

  private static final double LONGEST_NAME = 220;

  private final Map<String, Consumer<Point2D>> symbols = new LinkedHashMap<>();

  /** The symbol is drawn about a point. A name's first symbol counts. */
  void add(String name, Consumer<Point2D> symbol) {
    symbols.putIfAbsent(name, symbol);
  }

  /** Gives the room that is left below it. */
  Rectangle2D paint(Rectangle2D room, Canvas canvas) {
    double x = room.getX();
    double y = room.getY();
    for (Map.Entry<String, Consumer<Point2D>> entry : symbols.entrySet()) {
      String name = canvas.fit(entry.getKey(), LONGEST_NAME);
      double width = SYMBOL_WIDTH + 5 + canvas.width(name);
      if (x + width > room.getMaxX()) {
        x = room.getX();
        y += Canvas.LINE_HEIGHT + 2;
      }
      entry.getValue().accept(new Point2D.Double(x + SYMBOL_WIDTH / 2, y + 4));
      canvas.text(name, x + SYMBOL_WIDTH + 5, y + 4, Canvas.Anchor.START, Canvas.INK);
      x += width + 18;
    }
    return symbols.isEmpty() ? room : Canvas.inset(room, y - room.getY() + 24, 0, 0, 0);
  }
}
