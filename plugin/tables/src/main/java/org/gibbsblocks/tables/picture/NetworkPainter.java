package org.gibbsblocks.tables.picture;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.gibbsblocks.tables.view.NetworkDiagram;
import org.gibbsblocks.tables.view.NetworkDiagram.Edge;
import org.gibbsblocks.tables.view.NetworkDiagram.Node;

/** Draws a network: an edge's width shows its strength, and a negative one is dashed. */
record NetworkPainter(NetworkDiagram network, Canvas canvas) {
  private static final int MOST_NAMED_NODES = 120;
  private static final double LONGEST_NAME = 110;

  /** Behind a name, so that it can be read over the edges. */
  private static final Color VEIL = new Color(255, 255, 255, 190);

  private record Disc(double x, double y, double radius) {
    Shape shape() {
      return Canvas.circle(x, y, radius);
    }
  }

  void paint(Rectangle2D whole) {
    List<Node> nodes = network.nodes();
    Rectangle2D plot = Canvas.inset(legend().paint(whole, canvas), 26, 70, 36, 70);
    double largest = nodes.stream().mapToDouble(Node::size).reduce(Double.MIN_VALUE, Math::max);
    double radius = Math.min(24, 80 / Math.sqrt(nodes.size()));
    List<Disc> discs =
        nodes.stream()
            .map(
                node ->
                    new Disc(
                        plot.getX() + node.x() * plot.getWidth(),
                        plot.getMaxY() - node.y() * plot.getHeight(),
                        Math.max(3, radius * Math.sqrt(node.size() / largest))))
            .toList();
    for (Edge edge : network.edges()) {
      if (edge.source() != edge.target()) {
        join(discs.get(edge.source()), discs.get(edge.target()), edge.weight());
      }
    }
    for (Disc disc : discs) {
      canvas.fill(disc.shape(), ColourScale.TWO_STATES.get(0));
      canvas.outline(disc.shape(), ColourScale.PALETTE.get(0), Canvas.solid(1));
    }
    for (Edge edge : network.edges()) {
      if (edge.source() == edge.target()) {
        stroke(discs.get(edge.source()).shape(), edge.weight());
      }
    }
    for (int i = 0; i < nodes.size() && nodes.size() <= MOST_NAMED_NODES; i++) {
      Disc disc = discs.get(i);
      String name = canvas.fit(nodes.get(i).name(), LONGEST_NAME);
      double below = canvas.width(name) + 4 < 2 * disc.radius() ? 0 : disc.radius() + 10;
      double half = canvas.width(name) / 2 + 1;
      if (below > 0) {
        canvas.fill(
            new Rectangle2D.Double(disc.x() - half, disc.y() + below - 6, 2 * half, 13), VEIL);
      }
      canvas.text(name, disc.x(), disc.y() + below, Canvas.Anchor.MIDDLE, Canvas.INK);
    }
  }

  private Legend legend() {
    Legend legend = new Legend();
    for (int sign : new int[] {1, -1}) {
      if (network.edges().stream().anyMatch(edge -> sign * edge.weight() > 0)) {
        for (double share : new double[] {1, 0.25}) {
          double weight = sign * share * network.widest();
          double half = Legend.SYMBOL_WIDTH / 2;
          legend.add(
              network.weightLabel() + " " + NumberAxis.rounded(weight, 2),
              at ->
                  stroke(
                      new Line2D.Double(at.getX() - half, at.getY(), at.getX() + half, at.getY()),
                      weight));
        }
      }
    }
    return legend;
  }

  /** A directed edge bends to its left, so that the two directions lie apart. */
  private void join(Disc from, Disc to, double weight) {
    double length = Point2D.distance(from.x(), from.y(), to.x(), to.y());
    AffineTransform along = AffineTransform.getTranslateInstance(from.x(), from.y());
    along.rotate(to.x() - from.x(), to.y() - from.y());
    Path2D path = new Path2D.Double();
    path.moveTo(0, 0);
    if (network.directed()) {
      double tip = length - to.radius() - 1;
      double head = 5 + 1.5 * width(weight);
      double side = -0.25 * to.radius();
      path.quadTo(length / 2, side - 0.08 * length, tip - head, side);
      Path2D arrow = new Path2D.Double();
      arrow.moveTo(tip, side + 0.1 * head);
      arrow.lineTo(tip - head, side - 0.45 * head);
      arrow.lineTo(tip - head, side + 0.45 * head);
      canvas.fill(along.createTransformedShape(arrow), colour(weight));
    } else {
      path.lineTo(length, 0);
    }
    stroke(along.createTransformedShape(path), weight);
  }

  private void stroke(Shape shape, double weight) {
    double width = width(weight);
    canvas.outline(shape, colour(weight), weight > 0 ? Canvas.solid(width) : Canvas.dashed(width));
  }

  private double strength(double weight) {
    return network.widest() > 0 ? Math.min(1, Math.abs(weight) / network.widest()) : 1;
  }

  private double width(double weight) {
    return 0.5 + Math.min(7, 1 + 25 / Math.sqrt(network.nodes().size())) * strength(weight);
  }

  private Color colour(double weight) {
    Color hue = ColourScale.PALETTE.get(weight > 0 ? 0 : 5);
    return new Color(
        hue.getRed(), hue.getGreen(), hue.getBlue(), (int) (40 + 200 * strength(weight)));
  }
}
