package org.gibbsblocks.tables.view;

import java.util.Comparator;
import java.util.List;

/**
 * Named nodes at given places, joined by edges whose colour shows their sign and whose width shows
 * their strength. {@link NetworkLayout} finds places.
 *
 * @param widest the weight of the widest line, which diagrams that are compared share
 */
public record NetworkDiagram(
    String title,
    String note,
    String weightLabel,
    double widest,
    boolean directed,
    List<Node> nodes,
    List<Edge> edges,
    Subject subject)
    implements Panel {
  public static final int MOST_NODES = 400;
  private static final int MOST_EDGES = 2000;

  public NetworkDiagram {
    if (nodes.size() > MOST_NODES) {
      throw new IllegalArgumentException(nodes.size() + " nodes are too many to draw");
    }
    // The strong ones come last, and so lie on top.
    List<Edge> rising =
        edges.stream()
            .filter(edge -> Math.abs(edge.weight()) > 0)
            .sorted(Comparator.comparingDouble(edge -> Math.abs(edge.weight())))
            .toList();
    if (rising.size() > MOST_EDGES) {
      note = (note + " The " + MOST_EDGES + " strongest of " + rising.size() + " edges.").strip();
    }
    edges = List.copyOf(rising.subList(Math.max(0, rising.size() - MOST_EDGES), rising.size()));
  }

  /**
   * A circle, with x and y from 0 to 1.
   *
   * @param size its area, relative to the largest
   * @param detail a line that pointing at it adds to its name, or nothing
   */
  public record Node(String name, double x, double y, double size, String detail) {}

  /** Its ends are places among the nodes. One from a node to itself is drawn as its rim. */
  public record Edge(int source, int target, double weight) {}
}
