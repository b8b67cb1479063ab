package org.gibbsblocks.core.sbm.internal.spectral;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;

/**
 * The negative eigenvectors of the Bethe Hessian (r² - 1)·I - r·A + D, at r and at -r, with r² the
 * mean excess degree (Saade, Krzakala and Zdeborová 2014). A sparse network has one for each block,
 * down to the detection limit. Weights and directions are not read.
 *
 * <p>With M = (r² - 1)·I + D, they are as many as the eigenvalues of r·M^-½·A·M^-½ outside [-1, 1],
 * and those are what Chebyshev polynomials amplify. It costs about 60·edges·width.
 */
public final class BetheHessian {
  private static final int STEPS = 60;
  private static final int MOST_STEPS_A_ROUND = 12;

  /** The logarithm of the growth that rounding allows between two orthogonalisations. */
  private static final double MOST_GROWTH = 25;

  private final Network network;
  private final int width;
  private final double[] scales;
  private final double radius;
  private final Run run;
  private double[] values = {};
  private double[][] vectors = {};

  private BetheHessian(Network network, int width, Run run) {
    this.network = network;
    this.width = width;
    this.run = run;
    double[] degrees = new double[network.size()];
    network
        .directions()
        .forEach(d -> ArrayAlgebra.add(degrees, d.edges().unweighted().rowSums(), 1));
    double branching = 1;
    for (int side = 0; side < network.kind().sides(); side++) {
      NodeChunks nodes = NodeChunks.ofSide(network, side);
      double[] own = Arrays.copyOfRange(degrees, nodes.first(), nodes.end());
      branching *=
          Math.max(0, ArrayAlgebra.dot(own, own) / Math.max(1, Arrays.stream(own).sum()) - 1);
    }
    radius = Math.max(1.01, Math.pow(branching, 0.5 / network.kind().sides()));
    scales =
        Arrays.stream(degrees).map(k -> Math.sqrt(radius / (radius * radius - 1 + k))).toArray();
  }

  /** Looks for so many vectors, at most one for each node. */
  public static BetheHessian of(Network network, int width, UniformRandomProvider random, Run run) {
    return run.withClaim(
        48.0 * width * network.size(),
        "The Bethe Hessian",
        "Fit a part of the network, or give Java more memory.",
        () -> {
          BetheHessian hessian = new BetheHessian(network, width, run);
          hessian.solve(random);
          return hessian;
        });
  }

  /** How many of the vectors are negative ones. It never exceeds the true number. */
  public int negatives() {
    return (int) Arrays.stream(values).filter(value -> Math.abs(value) > 1).count();
  }

  /** The nodes as points, by the first so many vectors. */
  public double[] points(int count) {
    double[] points = new double[network.size() * count];
    Arrays.setAll(points, at -> vectors[at % count][at / count]);
    return points;
  }

  private void solve(UniformRandomProvider random) {
    double[] x = random.doubles((long) network.size() * width, -1, 1).toArray();
    int degree =
        (int) Math.max(1, Math.min(MOST_STEPS_A_ROUND, MOST_GROWTH / Math.log(2 * radius)));
    for (int done = 0; done < STEPS; done += degree) {
      run.progress((double) done / STEPS, "Looking for faint blocks");
      double[] before = x;
      x = new double[x.length];
      step(before, 1, x);
      for (int k = 1; k < degree; k++) {
        step(x, 2, before);
        double[] next = before;
        before = x;
        x = next;
      }
      orthonormalise(x);
    }
    rotate(x);
  }

  /** Sets {@code before} to factor·matrix·x - before. */
  private void step(double[] x, double factor, double[] before) {
    double[] scaled = new double[x.length];
    for (int node = 0, at = 0; node < scales.length; node++) {
      for (int column = 0; column < width; column++, at++) {
        scaled[at] = x[at] * scales[node];
      }
    }
    Adjacency[] edges =
        network.directions().stream().map(d -> d.edges().unweighted()).toArray(Adjacency[]::new);
    NodeChunks.of(network)
        .forEach(
            run,
            (chunk, from, to) -> {
              double[] row = new double[width];
              for (int node = from; node < to; node++) {
                for (Adjacency rows : edges) {
                  rows.gather(node, scaled, row);
                }
                for (int column = 0, at = node * width; column < width; column++, at++) {
                  before[at] = factor * scales[node] * row[column] - before[at];
                  row[column] = 0;
                }
              }
            });
  }

  /** Gram-Schmidt twice over, as the columns differ in length by many orders of magnitude. */
  private void orthonormalise(double[] x) {
    double[][] columns = columns(x);
    for (int a = 0; a < width; a++) {
      run.checkCancelled();
      for (int b = 0; b < 2 * a; b++) {
        ArrayAlgebra.add(columns[a], columns[b % a], -ArrayAlgebra.dot(columns[a], columns[b % a]));
      }
      double length = Math.sqrt(ArrayAlgebra.dot(columns[a], columns[a]));
      for (int node = 0; node < scales.length; node++) {
        columns[a][node] = length > 0 ? columns[a][node] / length : 0;
        x[node * width + a] = columns[a][node];
      }
    }
  }

  /** The Rayleigh-Ritz step, with the largest eigenvalues of either sign first. */
  private void rotate(double[] x) {
    double[] product = new double[x.length];
    step(x, 1, product);
    double[][] basis = columns(x);
    double[][] images = columns(product);
    double[][] small = new double[width][width];
    for (int a = 0; a < width; a++) {
      for (int b = 0; b <= a; b++) {
        small[a][b] = ArrayAlgebra.dot(basis[a], images[b]);
        small[b][a] = small[a][b];
      }
    }
    EigenDecomposition eigen = new EigenDecomposition(new Array2DRowRealMatrix(small, false));
    int[] order =
        IntStream.range(0, width)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -Math.abs(eigen.getRealEigenvalue(i))))
            .mapToInt(Integer::intValue)
            .toArray();
    values = ArrayAlgebra.select(eigen.getRealEigenvalues(), order);
    vectors = new double[width][scales.length];
    for (int a = 0; a < width; a++) {
      for (int b = 0; b < width; b++) {
        ArrayAlgebra.add(vectors[a], basis[b], eigen.getV().getEntry(b, order[a]));
      }
    }
  }

  private double[][] columns(double[] x) {
    double[][] columns = new double[width][scales.length];
    for (int node = 0; node < scales.length; node++) {
      for (int column = 0; column < width; column++) {
        columns[column][node] = x[node * width + column];
      }
    }
    return columns;
  }
}
