package org.gibbsblocks.tables.picture;

import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.gibbsblocks.tables.picture.Canvas.Anchor;

/** A number line with some room at both ends, and ticks at 1, 2 or 5 times a power of ten. */
record NumberAxis(double least, double most, List<BigDecimal> ticks) {
  private static final int MOST_TICKS = 8;

  /** For the finite ones of these values. */
  static NumberAxis around(DoubleStream values) {
    double[] finite = values.filter(Double::isFinite).toArray();
    DoubleSummaryStatistics range =
        (finite.length == 0 ? DoubleStream.of(0, 1) : DoubleStream.of(finite)).summaryStatistics();
    // Halves, so that the widest range does not overflow.
    double half = range.getMax() / 2 - range.getMin() / 2;
    double size = Math.max(Math.abs(range.getMin()), Math.abs(range.getMax()));
    double room = half > 1e-12 * size + 1e-300 ? 0.08 * half : Math.max(1, 0.01 * size);
    double least = Math.max(-Double.MAX_VALUE, range.getMin() - room);
    double most = Math.min(Double.MAX_VALUE, range.getMax() + room);
    double rough = most / MOST_TICKS - least / MOST_TICKS;
    if (DoubleStream.of(finite).allMatch(value -> value == Math.rint(value))) {
      rough = Math.max(1, rough);
    }
    int power = (int) Math.floor(Math.log10(rough));
    double leading = rough / Math.pow(10, power);
    int digit = leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10;
    BigDecimal step = BigDecimal.valueOf(digit, -power);
    return new NumberAxis(
        least,
        most,
        LongStream.rangeClosed(
                (long) Math.ceil(least / step.doubleValue()),
                (long) Math.floor(most / step.doubleValue()))
            .mapToObj(count -> step.multiply(BigDecimal.valueOf(count)))
            .toList());
  }

  /** To this many digits, but with all that stand before the point. */
  static String rounded(double value, int digits) {
    if (!Double.isFinite(value)) {
      return "none";
    }
    int whole = Math.abs(value) < 1e9 ? Long.toString((long) Math.abs(value)).length() : 0;
    return text(BigDecimal.valueOf(value).round(new MathContext(Math.max(digits, whole))));
  }

  private static String text(BigDecimal number) {
    BigDecimal brief = number.stripTrailingZeros();
    double size = Math.abs(brief.doubleValue());
    return size < 1e9 && (size >= 1e-6 || size == 0) ? brief.toPlainString() : brief.toString();
  }

  List<String> labels() {
    return ticks.stream().map(NumberAxis::text).toList();
  }

  double x(double value, Rectangle2D plot) {
    return plot.getX() + share(value) * plot.getWidth();
  }

  double y(double value, Rectangle2D plot) {
    return plot.getMaxY() - share(value) * plot.getHeight();
  }

  private double share(double value) {
    return (value / 2 - least / 2) / (most / 2 - least / 2);
  }

  void drawBelow(Rectangle2D plot, String label, Canvas canvas) {
    int every = (int) ((canvas.width(labels()) + 8) * ticks.size() / plot.getWidth()) + 1;
    for (int tick = 0; tick < ticks.size(); tick += every) {
      double x = x(ticks.get(tick).doubleValue(), plot);
      canvas.line(x, plot.getY(), x, plot.getMaxY(), Canvas.GRID, 1);
      canvas.text(text(ticks.get(tick)), x, plot.getMaxY() + 12, Anchor.MIDDLE, Canvas.FAINT_INK);
    }
    canvas.line(plot.getX(), plot.getMaxY(), plot.getMaxX(), plot.getMaxY(), Canvas.FAINT_INK, 1);
    String fitted = canvas.fit(label, plot.getWidth());
    canvas.text(fitted, plot.getCenterX(), plot.getMaxY() + 34, Anchor.MIDDLE, Canvas.INK);
  }

  void drawLeft(Rectangle2D plot, String label, Canvas canvas) {
    for (BigDecimal tick : ticks) {
      double y = y(tick.doubleValue(), plot);
      canvas.line(plot.getX(), y, plot.getMaxX(), y, Canvas.GRID, 1);
      canvas.text(text(tick), plot.getX() - 6, y, Anchor.END, Canvas.FAINT_INK);
    }
    canvas.line(plot.getX(), plot.getY(), plot.getX(), plot.getMaxY(), Canvas.FAINT_INK, 1);
    double x = plot.getX() - canvas.width(labels()) - 22;
    String fitted = canvas.fit(label, plot.getHeight());
    canvas.turnedText(fitted, x, plot.getCenterY(), Anchor.MIDDLE, Canvas.INK, 90);
  }
}
