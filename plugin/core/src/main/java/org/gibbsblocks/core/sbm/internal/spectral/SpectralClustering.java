package org.gibbsblocks.core.sbm.internal.spectral;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.ml.clustering.DoublePoint;
import org.apache.commons.math3.ml.clustering.KMeansPlusPlusClusterer;
import org.apache.commons.math3.ml.distance.EuclideanDistance;
import org.apache.commons.math3.random.JDKRandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;

/**
 * A first partition: k-means on a sample of the {@link SpectralEmbedding}, then every node's
 * nearest mean. This is regularised spectral clustering (Qin and Rohe 2013); beyond the embedding
 * it costs nodes·clusters·width.
 */
public final class SpectralClustering {
  /** Splits make any further blocks. */
  public static final int MOST_CLUSTERS = 64;

  private static final int MOST_DIMENSIONS = 24;

  /** A large network starts coarse: any few mixes of the leading vectors tell most blocks apart. */
  private static final int COARSE_DIMENSIONS = 8;

  private static final int POINTS_A_CLUSTER = 100;
  private static final int ROUNDS = 10;
  private static final int CARE = 6;

  private final Network network;
  private final int width;
  private final double[] points;

  private SpectralClustering(Network network, double[] points, boolean directionsOnly) {
    this.network = network;
    this.points = points;
    width = points.length / network.size();
    for (int at = 0; directionsOnly && at < points.length; at += width) {
      double length = Math.sqrt(squaredDistance(points, at, new double[width], 0));
      for (int column = 0; column < width && length > 0; column++) {
        points[at + column] /= length;
      }
    }
  }

  /**
   * A start for a search that will mend it, for about so many blocks.
   *
   * @param directionsOnly whether to ignore a node's distance from the origin, which its degree
   *     sets
   */
  public static SpectralClustering rough(
      Network network,
      EdgeSignal signal,
      int blocks,
      boolean directionsOnly,
      UniformRandomProvider random,
      Run run) {
    int most = SpectralEmbedding.isCoarse(network) ? COARSE_DIMENSIONS : MOST_DIMENSIONS;
    int width = Math.min(most, (blocks + 4) / 4 * 4);
    return new SpectralClustering(
        network, SpectralEmbedding.of(network, signal, width, 1, random, run), directionsOnly);
  }

  /** A start that has to see faint blocks by itself: one well converged vector for each. */
  public static SpectralClustering careful(
      Network network, EdgeSignal signal, int blocks, UniformRandomProvider random, Run run) {
    int width = Math.min(MOST_DIMENSIONS, blocks);
    return new SpectralClustering(
        network, SpectralEmbedding.of(network, signal, width, CARE, random, run), true);
  }

  /** Clusters points that are given node by node, by their directions. */
  public static SpectralClustering of(Network network, double[] points) {
    return new SpectralClustering(network, points, true);
  }

  /** Labels with at most so many values on each side, and all under {@link #MOST_CLUSTERS}. */
  public int[] labels(SideSizes blocks, UniformRandomProvider random, Run run) {
    int[] labels = new int[network.size()];
    for (int side = 0; side < network.kind().sides(); side++) {
      NodeChunks nodes = NodeChunks.ofSide(network, side);
      double[][] centres = centres(nodes, Math.min(MOST_CLUSTERS, blocks.on(side)), random);
      nodes.forEach(
          run,
          (chunk, from, to) -> {
            for (int node = from; node < to; node++) {
              labels[node] = nearest(centres, node);
            }
          });
    }
    return labels;
  }

  private double[][] centres(NodeChunks nodes, int clusters, UniformRandomProvider random) {
    int wanted = POINTS_A_CLUSTER * clusters;
    IntStream drawn =
        nodes.end() - nodes.first() <= wanted
            ? IntStream.range(nodes.first(), nodes.end())
            : random.ints(wanted, nodes.first(), nodes.end());
    List<DoublePoint> sample =
        drawn
            .mapToObj(
                node ->
                    new DoublePoint(Arrays.copyOfRange(points, node * width, (node + 1) * width)))
            .distinct()
            .toList();
    return new KMeansPlusPlusClusterer<DoublePoint>(
            Math.min(clusters, sample.size()),
            ROUNDS,
            new EuclideanDistance(),
            new JDKRandomGenerator(random.nextInt()),
            KMeansPlusPlusClusterer.EmptyClusterStrategy.LARGEST_POINTS_NUMBER)
        .cluster(sample).stream()
            .map(cluster -> cluster.getCenter().getPoint())
            .toArray(double[][]::new);
  }

  private int nearest(double[][] centres, int node) {
    int nearest = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int centre = 0; centre < centres.length; centre++) {
      double distance = squaredDistance(points, node * width, centres[centre], 0);
      if (distance < least) {
        least = distance;
        nearest = centre;
      }
    }
    return nearest;
  }

  private double squaredDistance(double[] a, int atA, double[] b, int atB) {
    double sum = 0;
    for (int column = 0; column < width; column++) {
      double difference = a[atA + column] - b[atB + column];
      sum += difference * difference;
    }
    return sum;
  }
}
