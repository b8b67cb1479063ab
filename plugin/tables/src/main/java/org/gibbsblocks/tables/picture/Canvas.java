package org.gibbsblocks.tables.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A white sheet of 800 x 600 points, with two pixels to a point. */
final class Canvas {
  static final int PIXELS_PER_POINT = 2;
  static final double LINE_HEIGHT = 16;
  static final Color INK = new Color(0x1f2328);
  static final Color FAINT_INK = new Color(0x59636e);
  static final Color GRID = new Color(0xe3e6ea);

  private static final int WIDTH = 800;
  private static final int HEIGHT = 600;
  private static final int MARGIN = 20;
  private static final int MOST_NOTE_LINES = 3;
  private static final int LONGEST_TEXT = 300;

  /** Which part of a text lies at the given x: its start, middle or end. */
  enum Anchor {
    START(0),
    MIDDLE(0.5),
    END(1);

    private final double share;

    Anchor(double share) {
      this.share = share;
    }
  }

  private final BufferedImage image =
      new BufferedImage(
          WIDTH * PIXELS_PER_POINT, HEIGHT * PIXELS_PER_POINT, BufferedImage.TYPE_INT_RGB);
  private final Graphics2D graphics = image.createGraphics();
  private final boolean hasFont;

  Canvas() {
    graphics.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
    fill(new Rectangle2D.Double(0, 0, WIDTH, HEIGHT), Color.WHITE);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    hasFont = findFont();
  }

  /** Servers often have no fonts, which Java reports in all of these ways. */
  private boolean findFont() {
    try {
      setFont(Font.PLAIN, 12);
      return graphics.getFontMetrics().stringWidth("x") > 0;
    } catch (RuntimeException | LinkageError | InternalError e) {
      return false;
    }
  }

  private void setFont(int style, int size) {
    graphics.setFont(new Font(Font.SANS_SERIF, style, size));
  }

  boolean hasFont() {
    return hasFont;
  }

  /** Writes the title and the note under it, and gives the room that is left. */
  Rectangle2D heading(String title, String note) {
    double width = WIDTH - 2 * MARGIN;
    double y = MARGIN + 8;
    if (hasFont) {
      setFont(Font.BOLD, 17);
      text(fit(title, width), MARGIN, y, Anchor.START, INK);
      setFont(Font.PLAIN, 12);
    }
    y += 8;
    for (String line : wrap(note, width)) {
      y += LINE_HEIGHT;
      text(line, MARGIN, y, Anchor.START, FAINT_INK);
    }
    y += 22;
    return new Rectangle2D.Double(MARGIN, y, width, HEIGHT - MARGIN - y);
  }

  private List<String> wrap(String text, double width) {
    List<String> lines = new ArrayList<>();
    for (String word : text.isEmpty() ? new String[0] : text.split(" ", -1)) {
      int last = lines.size() - 1;
      if (last >= 0
          && (lines.size() == MOST_NOTE_LINES || width(lines.get(last) + " " + word) <= width)) {
        lines.set(last, lines.get(last) + " " + word);
      } else {
        lines.add(word);
      }
    }
    return lines.stream().map(line -> fit(line, width)).toList();
  }

  double width(String text) {
    return hasFont
        ? graphics.getFont().getStringBounds(text, graphics.getFontRenderContext()).getWidth()
        : 0;
  }

  double width(List<String> texts) {
    return texts.stream().mapToDouble(this::width).max().orElse(0);
  }

  /** Drops letters from the middle, as the names of a questionnaire often begin alike. */
  String fit(String text, double width) {
    int[] letters = text.codePoints().toArray();
    String shown = text;
    for (int kept = Math.min(letters.length - 1, LONGEST_TEXT);
        kept > 0 && width(shown) > width;
        kept--) {
      int tail = kept / 2;
      shown =
          new String(letters, 0, kept - tail)
              + "\u2026"
              + new String(letters, letters.length - tail, tail);
    }
    return shown;
  }

  /** With the middle of its height at y. */
  void text(String text, double x, double y, Anchor anchor, Color colour) {
    turnedText(text, x, y, anchor, colour, 0);
  }

  /** Turned to the left about its anchor. */
  void turnedText(String text, double x, double y, Anchor anchor, Color colour, double degrees) {
    if (hasFont) {
      AffineTransform upright = graphics.getTransform();
      graphics.translate(x, y);
      graphics.rotate(-Math.toRadians(degrees));
      graphics.setColor(colour);
      graphics.drawString(
          text, (float) (-anchor.share * width(text)), 0.36f * graphics.getFont().getSize());
      graphics.setTransform(upright);
    }
  }

  void fill(Shape shape, Color colour) {
    graphics.setColor(colour);
    graphics.fill(shape);
  }

  void outline(Shape shape, Color colour, Stroke stroke) {
    graphics.setColor(colour);
    graphics.setStroke(stroke);
    graphics.draw(shape);
  }

  void line(double x1, double y1, double x2, double y2, Color colour, double width) {
    outline(new Line2D.Double(x1, y1, x2, y2), colour, solid(width));
  }

  /** Pixel for pixel, with its top left corner at x and y. */
  void paste(BufferedImage pixels, double x, double y) {
    AffineTransform place = AffineTransform.getTranslateInstance(x, y);
    place.scale(1.0 / PIXELS_PER_POINT, 1.0 / PIXELS_PER_POINT);
    graphics.drawImage(pixels, place, null);
  }

  static Stroke solid(double width) {
    return new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
  }

  static Stroke dashed(double width) {
    return new BasicStroke(
        (float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {7, 3}, 0);
  }

  static Shape circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  static Rectangle2D inset(Rectangle2D box, double top, double right, double bottom, double left) {
    return new Rectangle2D.Double(
        box.getX() + left,
        box.getY() + top,
        box.getWidth() - left - right,
        box.getHeight() - top - bottom);
  }

  byte[] png() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // ImageIO would otherwise write a temporary file.
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
