package org.gibbsblocks.core.sbm.internal.sparse;

import java.util.Arrays;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;

/**
 * The factors of degree correction: each node's degree, over the mean degree of its side. They are
 * those of Karrer and Newman (2011), on another scale.
 */
public final class Propensities {
  private static final int ROUNDS = 20;

  private Propensities() {}

  /**
   * The propensities in each of the ways, which all layers share. A node with unobserved pairs had
   * fewer chances of an edge, so its degree is scaled up by the share of its partners' propensity
   * that was not seen.
   */
  public static double[][] of(
      NetworkKind kind, SideSizes nodes, Adjacency[] edges, Adjacency[] unobserved) {
    int directions = kind.ways();
    double layers = (double) edges.length / directions;

    double[][] degrees = new double[directions][];
    double[][] propensities = new double[directions][];
    for (int d = 0; d < directions; d++) {
      degrees[d] = new double[nodes.total()];
      for (int each = d; each < edges.length; each += directions) {
        ArrayAlgebra.add(degrees[d], edges[each].rowSums(), 1);
      }
      propensities[d] = withMeanOne(degrees[d].clone(), nodes);
    }
    boolean partial = Arrays.stream(unobserved).anyMatch(rows -> rows.neighbours().length > 0);
    for (int round = 0; round < ROUNDS && partial; round++) {
      for (int d = 0; d < directions; d++) {
        double[] partners = propensities[directions - 1 - d];
        double[] unseen = new double[nodes.total()];
        for (int each = d; each < edges.length; each += directions) {
          ArrayAlgebra.add(unseen, times(unobserved[each], partners), 1 / layers);
        }
        double[] scaled = new double[nodes.total()];
        for (int node = 0; node < scaled.length; node++) {
          double offered =
              kind == NetworkKind.BIPARTITE
                  ? nodes.on(1 - nodes.sideOf(node))
                  : nodes.total() - partners[node];
          double seen = offered - unseen[node];
          scaled[node] = seen > 0 ? degrees[d][node] * offered / seen : degrees[d][node];
        }
        propensities[d] = withMeanOne(scaled, nodes);
      }
    }
    return propensities;
  }

  private static double[] times(Adjacency matrix, double[] vector) {
    double[] product = new double[vector.length];
    for (int node = 0; node < product.length; node++) {
      for (int entry = matrix.starts()[node]; entry < matrix.starts()[node + 1]; entry++) {
        product[node] += matrix.value(entry) * vector[matrix.neighbours()[entry]];
      }
    }
    return product;
  }

  /** Scales the values of each side in place. */
  public static double[] withMeanOne(double[] values, SideSizes nodes) {
    for (int side = 0; side < 2; side++) {
      int first = nodes.first(side);
      int end = first + nodes.on(side);
      double mean = Arrays.stream(values, first, end).average().orElse(0);
      for (int node = first; node < end; node++) {
        values[node] = mean > 0 ? values[node] / mean : 1;
      }
    }
    return values;
  }
}
