package org.gibbsblocks.tables.picture;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.DoubleStream;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.picture.Canvas.Anchor;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Intervals.Estimate;

/** Draws estimates and their intervals, with the names on the left and the figures on the right. */
record IntervalsPainter(Intervals intervals, Canvas canvas) {
  private static final int MOST_ESTIMATES = 26;
  private static final double LONGEST_NAME = 240;
  private static final double WIDEST_SPACING = 70;

  void paint(Rectangle2D room) {
    List<Estimate> shown = intervals.estimates().stream().limit(MOST_ESTIMATES).toList();
    List<String> names = shown.stream().map(one -> canvas.fit(one.name(), LONGEST_NAME)).toList();
    List<String> figures = shown.stream().map(IntervalsPainter::figures).toList();
    Rectangle2D most =
        Canvas.inset(room, 0, canvas.width(figures) + 14, 42, canvas.width(names) + 10);
    double spacing = Math.min(WIDEST_SPACING, most.getHeight() / Math.max(1, shown.size()));
    double spare = most.getHeight() - spacing * shown.size();
    Rectangle2D plot = Canvas.inset(most, spare / 3, 0, 2 * spare / 3, 0);
    NumberAxis axis =
        NumberAxis.around(
            shown.stream()
                .flatMapToDouble(one -> DoubleStream.of(0, one.value(), one.lower(), one.upper())));
    int count = intervals.estimates().size();
    String cut = count > shown.size() ? " (the first " + shown.size() + " of " + count + ")" : "";
    axis.drawBelow(plot, intervals.valueLabel() + cut, canvas);
    double zero = axis.x(0, plot);
    canvas.line(zero, plot.getY(), zero, plot.getMaxY(), Canvas.FAINT_INK, 1);
    Color colour = ColourScale.PALETTE.get(0);
    for (int row = 0; row < shown.size(); row++) {
      Estimate estimate = shown.get(row);
      double y = plot.getY() + (row + 0.5) * spacing;
      canvas.text(names.get(row), plot.getX() - 8, y, Anchor.END, Canvas.INK);
      canvas.text(figures.get(row), plot.getMaxX() + 12, y, Anchor.START, Canvas.FAINT_INK);
      if (Double.isFinite(estimate.upper() - estimate.lower())) {
        canvas.line(
            axis.x(estimate.lower(), plot), y, axis.x(estimate.upper(), plot), y, colour, 2);
      }
      if (Double.isFinite(estimate.value())) {
        canvas.fill(Canvas.circle(axis.x(estimate.value(), plot), y, 4.5), colour);
      }
    }
  }

  /** To the second digit of half the interval's width. */
  private static String figures(Estimate estimate) {
    double half = (estimate.upper() - estimate.lower()) / 2;
    if (!(half > 1e-9 && half + Math.abs(estimate.value()) + Math.abs(estimate.lower()) < 1e9)) {
      return NumberAxis.rounded(estimate.value(), 4);
    }
    double[] figures = {estimate.value(), estimate.lower(), estimate.upper()};
    boolean counts = DoubleStream.of(figures).allMatch(Numbers::isWhole);
    int decimals = counts ? 0 : Math.max(0, 1 - (int) Math.floor(Math.log10(half)));
    return String.format(
        "%s (%s to %s)",
        DoubleStream.of(figures)
            .mapToObj(BigDecimal::valueOf)
            .map(number -> number.setScale(decimals, RoundingMode.HALF_EVEN).toPlainString())
            .toArray());
  }
}
