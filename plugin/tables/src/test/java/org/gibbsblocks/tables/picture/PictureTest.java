package org.gibbsblocks.tables.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import javax.imageio.ImageIO;
import org.gibbsblocks.tables.view.Heatmap;
import org.gibbsblocks.tables.view.HeatmapBuilder;
import org.gibbsblocks.tables.view.Intervals;
import org.gibbsblocks.tables.view.Lines;
import org.gibbsblocks.tables.view.NetworkDiagram;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.Subject;
import org.junit.jupiter.api.Test;

class PictureTest {
  private static final double NAN = Double.NaN;
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  /** The rows of pixels below the title and the legend. */
  private static final int TOP = 160;

  @Test
  void aMapHasItsFirstRowOnTopAndSquareCells() throws IOException {
    HeatmapBuilder map =
        new HeatmapBuilder(
            HeatmapBuilder.Axis.of("Row", 2, Integer::toString),
            HeatmapBuilder.Axis.of("Column", 3, Integer::toString),
            Heatmap.Colours.states("State", List.of("a", "b", "c")));
    for (int cell = 0; cell < 6; cell++) {
      map.add(cell / 3, cell % 3, cell == 2 ? 1 : cell == 3 ? 2 : 0);
    }
    BufferedImage image = draw(map.build("Map", ""));
    Rectangle topRight = extent(image, ColourScale.PALETTE.get(1));
    Rectangle bottomLeft = extent(image, ColourScale.PALETTE.get(2));

    assertThat(topRight.width).isGreaterThan(100).isCloseTo(topRight.height, within(2));
    assertThat(topRight.x - bottomLeft.x).isCloseTo(2 * topRight.width, within(4));
    assertThat(bottomLeft.y - topRight.y).isCloseTo(topRight.height, within(2));
  }

  @Test
  void pointsLieInProportionToTheirValues() throws IOException {
    BufferedImage image =
        draw(new Lines("Points", "", "x", "y", List.of(point(0, 0), point(1, 3), point(4, 4))));
    Rectangle first = extent(image, ColourScale.PALETTE.get(0));
    Rectangle second = extent(image, ColourScale.PALETTE.get(1));
    Rectangle third = extent(image, ColourScale.PALETTE.get(2));

    assertThat(third.x).isGreaterThan(first.x + 1000);
    assertThat(third.y).isLessThan(first.y - 700);
    assertThat(second.x).isCloseTo((3 * first.x + third.x) / 4, within(2));
    assertThat(second.y).isCloseTo((first.y + 3 * third.y) / 4, within(2));
  }

  @Test
  void whatCannotBeDrawnLeavesTheRest() throws IOException {
    double[] odd = {-Double.MAX_VALUE, NAN, 0, INFINITY, Double.MAX_VALUE};
    List<Panel> panels =
        List.of(
            new Lines("", "", "", "", List.of(new Lines.Series("", Lines.Style.LINE, odd, odd))),
            new Intervals(
                "t".repeat(5000),
                "a ".repeat(5000),
                "",
                List.of(
                    new Intervals.Estimate("n".repeat(5000), 1e300, -INFINITY, INFINITY),
                    new Intervals.Estimate("", NAN, 1, 2))),
            new NetworkDiagram(
                "",
                "",
                "",
                0,
                true,
                List.of(
                    new NetworkDiagram.Node("a", 0, 0, 0, ""),
                    new NetworkDiagram.Node("b", 0, 0, 0, ""),
                    new NetworkDiagram.Node("c", 1, 0, 1, "")),
                List.of(new NetworkDiagram.Edge(0, 1, -1), new NetworkDiagram.Edge(0, 0, 1)),
                Subject.ITEM));
    for (Panel panel : panels) {
      assertThat(extent(draw(panel), ColourScale.PALETTE.get(0)).width).isPositive();
    }
  }

  @Test
  void anAxisHoldsItsValuesAndHasAFewDistinctLabels() {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      double least = random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30));
      double most = least + Math.abs(least) * Math.pow(10, random.nextInt(-18, 3));
      NumberAxis axis = NumberAxis.around(DoubleStream.of(least, most));
      assertThat(axis.least()).isLessThan(least);
      assertThat(axis.most()).isGreaterThan(most);
      assertThat(axis.labels())
          .hasSizeBetween(2, 9)
          .doesNotHaveDuplicates()
          .allSatisfy(
              label -> assertThat(Double.valueOf(label)).isBetween(axis.least(), axis.most()));
    }
  }

  private static Lines.Series point(double x, double y) {
    return new Lines.Series("at " + x, Lines.Style.MARKED, new double[] {x}, new double[] {y});
  }

  private static BufferedImage draw(Panel panel) throws IOException {
    byte[] png = new Picture("", List.of(panel)).png(noFont -> {});
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  private static Rectangle extent(BufferedImage image, Color colour) {
    int width = image.getWidth();
    int[] pixels = image.getRGB(0, TOP, width, image.getHeight() - TOP, null, 0, width);
    Rectangle extent = new Rectangle(0, 0, -1, -1);
    for (int pixel = 0; pixel < pixels.length; pixel++) {
      if (pixels[pixel] == colour.getRGB()) {
        extent.add(pixel % width, pixel / width);
      }
    }
    return extent;
  }
}
