package org.gibbsblocks.tables.view;

import java.util.Arrays;
import java.util.List;

/**
 * Places in the unit square at which strongly joined nodes lie close (Fruchterman and Reingold
 * 1991). It starts from a spiral and draws no random numbers, so a network always gets the same
 * places. A round takes the square of the nodes.
 */
public record NetworkLayout(double[] x, double[] y) {
  private static final int ROUNDS = 400;
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  /** Keeps nodes without edges from drifting off. */
  private static final double GRAVITY = 0.6;

  /** For several networks to share their places, give the edges of all. Signs don't count. */
  public static NetworkLayout of(int nodes, List<NetworkDiagram.Edge> edges) {
    double[] x = new double[nodes];
    double[] y = new double[nodes];
    Arrays.setAll(x, node -> Math.sqrt(node + 0.5) * StrictMath.cos(node * GOLDEN_ANGLE));
    Arrays.setAll(y, node -> Math.sqrt(node + 0.5) * StrictMath.sin(node * GOLDEN_ANGLE));
    NetworkLayout layout = new NetworkLayout(x, y);
    double[][] springs = springs(nodes, edges);
    for (int round = 0; round < ROUNDS; round++) {
      double left = 1 - round / (double) ROUNDS;
      for (int node = 0; node < nodes; node++) {
        layout.move(node, springs[node], Math.sqrt(nodes) * left * left);
      }
    }
    return new NetworkLayout(stretched(x), stretched(y));
  }

  /** By the squares of the weights, or the many weak edges of a full network would blur it. */
  private static double[][] springs(int nodes, List<NetworkDiagram.Edge> edges) {
    double total = edges.stream().mapToDouble(edge -> edge.weight() * edge.weight()).sum();
    double[][] springs = new double[nodes][nodes];
    for (NetworkDiagram.Edge edge : edges) {
      double spring = total > 0 ? 2 * nodes * edge.weight() * edge.weight() / total : 0;
      springs[edge.source()][edge.target()] += spring;
      springs[edge.target()][edge.source()] += spring;
    }
    return springs;
  }

  private void move(int node, double[] springs, double longest) {
    double forceX = -GRAVITY * x[node];
    double forceY = -GRAVITY * y[node];
    for (int other = 0; other < x.length; other++) {
      double dx = x[node] - x[other];
      double dy = y[node] - y[other];
      double squared = dx * dx + dy * dy + 1e-9;
      // The second term keeps the circles apart.
      double push = 1 / squared + 1 / (squared * squared) - springs[other] * Math.sqrt(squared);
      forceX += push * dx;
      forceY += push * dy;
    }
    double step = Math.min(0.2, longest / (Math.sqrt(forceX * forceX + forceY * forceY) + 1e-9));
    x[node] += step * forceX;
    y[node] += step * forceY;
  }

  private static double[] stretched(double[] values) {
    double least = Arrays.stream(values).min().orElse(0);
    double span = Arrays.stream(values).max().orElse(0) - least;
    return Arrays.stream(values)
        .map(value -> span > 0 ? Math.rint(1e4 * (value - least) / span) / 1e4 : 0.5)
        .toArray();
  }
}
