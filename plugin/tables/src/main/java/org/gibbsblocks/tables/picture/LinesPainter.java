package org.gibbsblocks.tables.picture;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.Lines.Series;
import org.gibbsblocks.tables.view.Lines.Style;

/** Draws curves and points, with their axes and legend. */
record LinesPainter(Lines lines, Canvas canvas) {
  private static final int MOST_POINTS_ON_A_LINE = 60;

  void paint(Rectangle2D whole) {
    List<Series> all = lines.series().stream().filter(series -> series.x().length > 0).toList();
    NumberAxis xs = NumberAxis.around(all.stream().flatMapToDouble(s -> DoubleStream.of(s.x())));
    NumberAxis ys = NumberAxis.around(all.stream().flatMapToDouble(s -> DoubleStream.of(s.y())));
    Legend legend = new Legend();
    for (Series series : all.size() > 1 ? all : List.<Series>of()) {
      legend.add(
          series.name(),
          at -> {
            double half = Legend.SYMBOL_WIDTH / 2;
            line(
                series,
                new Line2D.Double(at.getX() - half, at.getY(), at.getX() + half, at.getY()));
            point(series, at.getX(), at.getY());
          });
    }
    Rectangle2D plot =
        Canvas.inset(legend.paint(whole, canvas), 0, 12, 42, canvas.width(ys.labels()) + 30);
    ys.drawLeft(plot, lines.yLabel(), canvas);
    xs.drawBelow(plot, lines.xLabel(), canvas);
    for (Series series : all) {
      Path2D path = new Path2D.Double();
      boolean joined = false;
      for (int i = 0; i < series.x().length; i++) {
        double x = xs.x(series.x()[i], plot);
        double y = ys.y(series.y()[i], plot);
        boolean present = Double.isFinite(x + y);
        if (present) {
          if (!joined) {
            path.moveTo(x, y);
          }
          path.lineTo(x, y);
          point(series, x, y);
        }
        joined = present;
      }
      line(series, path);
    }
  }

  private void line(Series series, Shape path) {
    if (series.style() == Style.BOUND) {
      canvas.outline(path, Canvas.FAINT_INK, Canvas.dashed(1));
    } else if (series.style() == Style.LINE) {
      canvas.outline(path, colour(series), Canvas.solid(series.x().length > 300 ? 1 : 2));
    }
  }

  private void point(Series series, double x, double y) {
    boolean few = series.x().length <= MOST_POINTS_ON_A_LINE;
    double radius =
        switch (series.style()) {
          case MARKED, OPTIMUM -> 7;
          case UNCONVERGED -> 5;
          case POINTS -> 3;
          case LINE -> few ? 3 : 0;
          case BOUND -> 0;
        };
    if (series.style() == Style.UNCONVERGED) {
      canvas.outline(Canvas.circle(x, y, radius), colour(series), Canvas.solid(1.5));
    } else {
      canvas.fill(Canvas.circle(x, y, radius), colour(series));
    }
  }

  private Color colour(Series series) {
    List<Series> coloured = lines.series().stream().filter(s -> s.style() != Style.BOUND).toList();
    return ColourScale.PALETTE.get(Math.max(0, coloured.indexOf(series)));
  }
}
