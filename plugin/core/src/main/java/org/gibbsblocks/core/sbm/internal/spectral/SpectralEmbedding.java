package org.gibbsblocks.core.sbm.internal.spectral;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;

/**
 * The leading singular vectors of D^-½·A·D^-½, by orthogonal iteration. D holds each degree plus
 * the mean degree (Qin and Rohe 2013), which keeps dangling trees and small components from taking
 * the leading vectors. Singular vectors serve blocks that avoid themselves as well as communities.
 * It costs edges·width·log(nodes).
 */
final class SpectralEmbedding {
  /** A column with less than this share of its length left is a mix of those before it. */
  private static final double DEPENDENT = 1e-12;

  private static final long LARGE = 10_000_000;

  private final Network network;
  private final int width;
  private final Run run;
  private final Adjacency[] scaled;

  /**
   * By side, what is taken off every eigenvalue: half of the smallest one sought. The unwanted ones
   * then lie around 0, and die away nearly twice as fast.
   */
  private final double[] shifts = new double[2];

  private SpectralEmbedding(Network network, EdgeSignal signal, int width, Run run) {
    this.network = network;
    this.width = width;
    this.run = run;
    scaled = new Adjacency[network.directions().size()];
    double[][] scales = new double[scaled.length][];
    Arrays.setAll(scales, d -> scales(network.directions().get(d).edges(), signal));
    Arrays.setAll(
        scaled,
        d ->
            scale(
                network.directions().get(d).edges(),
                signal,
                scales[d],
                scales[network.reverse(d)]));
  }

  /**
   * The coordinates, node by node. Columns that are likely to be noise are scaled down.
   *
   * @param care 1 for vectors that stand clear of the rest, more for faint ones
   */
  static double[] of(
      Network network,
      EdgeSignal signal,
      int width,
      int care,
      UniformRandomProvider random,
      Run run) {
    return run.withClaim(
        16.0 * network.edges() + 26.0 * width * network.size(),
        "The spectral start",
        "Fit a part of the network, or give Java more memory.",
        () -> new SpectralEmbedding(network, signal, width, run).iterate(care, random));
  }

  /** Whether the network is so large that its start has few dimensions and few digits. */
  static boolean isCoarse(Network network) {
    return network.work() > LARGE;
  }

  private double[] iterate(int care, UniformRandomProvider random) {
    double[] x = new double[network.size() * width];
    Arrays.setAll(x, i -> random.nextDouble() - 0.5);
    double[] half = new double[x.length];
    double[] next = new double[x.length];
    // A random start has a share of 1/√n of each vector, which must come to outweigh the rest.
    int iterations = care * (2 + (int) (0.55 * Math.log(network.size())));
    for (int left = iterations - 1; left >= 0; left--) {
      run.progress(1 - (double) left / iterations, "Finding a spectral start");
      for (int d = 0; d < scaled.length; d++) {
        multiply(scaled[network.reverse(d)], x, half, half, new double[2]);
        double[] factors = d == 0 ? new double[] {-shifts[0], -shifts[1]} : new double[] {1, 1};
        multiply(scaled[d], half, next, d == 0 ? x : next, factors);
      }
      for (int side = 0; side < network.kind().sides(); side++) {
        double[] values = orthonormalise(next, side);
        if (left == 0) {
          weigh(next, side, values);
        }
        // The random start is not orthonormal, so the first round's values mean nothing.
        shifts[side] = left < iterations - 1 ? Arrays.stream(values).min().orElse(0) / 2 : 0;
      }
      double[] spare = x;
      x = next;
      next = spare;
    }
    return x;
  }

  private double[] scales(Adjacency edges, EdgeSignal signal) {
    double[] scales = new double[network.size()];
    NodeChunks.of(network)
        .forEach(
            run,
            (chunk, from, to) -> {
              for (int node = from; node < to; node++) {
                for (int e = edges.starts()[node]; e < edges.starts()[node + 1]; e++) {
                  scales[node] += Math.abs(signal.at(edges, e));
                }
              }
            });
    for (int side = 0; side < network.kind().sides(); side++) {
      NodeChunks nodes = NodeChunks.ofSide(network, side);
      double mean = Arrays.stream(scales, nodes.first(), nodes.end()).average().orElse(0);
      for (int node = nodes.first(); node < nodes.end(); node++) {
        scales[node] = mean > 0 ? 1 / Math.sqrt(scales[node] + mean) : 0;
      }
    }
    return scales;
  }

  private Adjacency scale(Adjacency edges, EdgeSignal signal, double[] rows, double[] columns) {
    double[] values = new double[edges.neighbours().length];
    NodeChunks.of(network)
        .forEach(
            run,
            (chunk, from, to) -> {
              for (int node = from; node < to; node++) {
                for (int e = edges.starts()[node]; e < edges.starts()[node + 1]; e++) {
                  values[e] = rows[node] * signal.at(edges, e) * columns[edges.neighbours()[e]];
                }
              }
            });
    return edges.withValues(values);
  }

  /** Sets {@code product} to matrix·x, plus {@code base} times the factor of each side. */
  private void multiply(
      Adjacency matrix, double[] x, double[] product, double[] base, double[] factors) {
    boolean coarse = isCoarse(network) && width % RoundedRows.NUMBERS_A_WORD == 0;
    RoundedRows rounded = coarse ? new RoundedRows(x, width) : null;
    NodeChunks.of(network)
        .forEach(
            run,
            (chunk, from, to) -> {
              double[] row = new double[width];
              for (int node = from; node < to; node++) {
                double factor = factors[network.nodes().sideOf(node)];
                for (int column = 0; column < width; column++) {
                  row[column] = factor * base[node * width + column];
                }
                if (rounded == null) {
                  matrix.gather(node, x, row);
                }
                System.arraycopy(row, 0, product, node * width, width);
              }
              if (rounded != null) {
                rounded.addProduct(matrix, from, to, product);
              }
            });
  }

  /** Gram-Schmidt through the Cholesky factor; gives each column's squared singular value. */
  private double[] orthonormalise(double[] x, int side) {
    NodeChunks nodes = NodeChunks.ofSide(network, side);
    double[][] factor = Cholesky.semidefiniteFactor(gram(x, nodes), DEPENDENT);
    double[] inverses = new double[width];
    double[] values = new double[width];
    for (int column = 0; column < width; column++) {
      double length = factor[column][column];
      inverses[column] = length > 0 ? 1 / length : 0;
      values[column] = length > 0 ? length + shifts[side] : 0;
    }
    nodes.forEach(
        run,
        (chunk, from, to) -> {
          double[] row = new double[width];
          for (int node = from; node < to; node++) {
            solve(factor, inverses, x, node * width, row);
            System.arraycopy(row, 0, x, node * width, width);
          }
        });
    return values;
  }

  /** The first vector mostly mirrors the degrees, so it counts no more than the second. */
  private void weigh(double[] x, int side, double[] values) {
    double second = values[1] > 0 ? values[1] : values[0];
    NodeChunks nodes = NodeChunks.ofSide(network, side);
    for (int at = nodes.first() * width; at < nodes.end() * width && second > 0; at += width) {
      for (int column = 0; column < width; column++) {
        double strength = Math.min(1, values[column] / second);
        x[at + column] *= strength * strength;
      }
    }
  }

  private static void solve(
      double[][] factor, double[] inverses, double[] x, int at, double[] row) {
    for (int column = 0; column < row.length; column++) {
      double value = x[at + column];
      double[] coefficients = factor[column];
      for (int before = 0; before < column; before++) {
        value -= coefficients[before] * row[before];
      }
      row[column] = value * inverses[column];
    }
  }

  /** The lower triangle of xᵀ·x. */
  private double[][] gram(double[] x, NodeChunks nodes) {
    double[][][] parts = new double[nodes.count()][width][width];
    nodes.forEach(
        run,
        (chunk, from, to) -> {
          for (int node = from; node < to; node++) {
            addOuterProduct(x, node * width, parts[chunk]);
          }
        });
    for (int chunk = 1; chunk < parts.length; chunk++) {
      for (int a = 0; a < width; a++) {
        for (int b = 0; b <= a; b++) {
          parts[0][a][b] += parts[chunk][a][b];
        }
      }
    }
    return parts[0];
  }

  private static void addOuterProduct(double[] x, int at, double[][] gram) {
    for (int a = 0; a < gram.length; a++) {
      double[] row = gram[a];
      double value = x[at + a];
      for (int b = 0; b <= a; b++) {
        row[b] += value * x[at + b];
      }
    }
  }
}
