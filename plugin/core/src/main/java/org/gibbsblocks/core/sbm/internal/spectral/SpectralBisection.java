package org.gibbsblocks.core.sbm.internal.spectral;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;

/**
 * Cuts one block in two, by how its nodes' rows differ from the block's mean row. It costs the
 * block's edges times the log of its nodes.
 */
public final class SpectralBisection {
  /** What the nodes are told apart by. */
  public enum Way {
    /** The rows' first principal component. */
    SPECTRAL,
    /** The total of a row. */
    DEGREE,
    /** Likeness to one node drawn at random, which finds small groups. */
    NEIGHBOURHOOD
  }

  private final Network network;
  private final int[] members;
  private final EdgeSignal signal;
  private final UniformRandomProvider random;
  private final Run run;

  public SpectralBisection(
      Network network, int[] members, EdgeSignal signal, UniformRandomProvider random, Run run) {
    this.network = network;
    this.members = members;
    this.signal = signal;
    this.random = random;
    this.run = run;
  }

  /** The nodes of one part: at least one, and not all. */
  public int[] part(Way way) {
    double[] x =
        switch (way) {
          case SPECTRAL ->
              iterate(
                  random.doubles(members.length).map(u -> u - 0.5).toArray(),
                  3 + (int) Math.log(members.length));
          case DEGREE -> degrees();
          case NEIGHBOURHOOD -> {
            double[] one = new double[members.length];
            one[random.nextInt(one.length)] = 1;
            yield iterate(one, 1 + random.nextInt(2));
          }
        };
    double threshold = twoMeans(x);
    int[] part =
        IntStream.range(0, x.length).filter(i -> x[i] > threshold).map(i -> members[i]).toArray();
    return part.length > 0 && part.length < x.length
        ? part
        : new int[] {members[random.nextInt(members.length)]};
  }

  /**
   * The two ends of the weight inside the block that lies furthest from their mean. A few nodes
   * that differ only among themselves show in no row as a whole.
   */
  public Optional<int[]> oddestPair() {
    int layer = network.layers() == 1 ? 0 : random.nextInt(network.layers());
    Adjacency edges = network.directions().get(network.forward(layer)).edges();
    DoubleSummaryStatistics inside = new DoubleSummaryStatistics();
    int[] lowest = {};
    int[] highest = {};
    for (int node : members) {
      run.checkCancelled();
      for (int e = edges.starts()[node]; e < edges.starts()[node + 1]; e++) {
        int other = edges.neighbours()[e];
        if (Arrays.binarySearch(members, other) >= 0) {
          lowest = edges.value(e) < inside.getMin() ? new int[] {node, other} : lowest;
          highest = edges.value(e) > inside.getMax() ? new int[] {node, other} : highest;
          inside.accept(edges.value(e));
        }
      }
    }
    boolean high = inside.getMax() + inside.getMin() > 2 * inside.getAverage();
    return Optional.of(high ? highest : lowest)
        .filter(pair -> pair.length > 0 && members.length > 2);
  }

  private double[] degrees() {
    double[] x = new double[members.length];
    double sign = 1;
    for (DirectedAdjacency direction : network.directions()) {
      Adjacency edges = direction.edges();
      for (int i = 0; i < x.length; i++) {
        for (int e = edges.starts()[members[i]]; e < edges.starts()[members[i] + 1]; e++) {
          x[i] += sign * signal.at(edges, e);
        }
      }
      sign = random.nextInt(3) == 0 ? -1 : 1;
    }
    return x;
  }

  /** Power iteration, with rows and columns scaled by their regularised degrees. */
  private double[] iterate(double[] start, int iterations) {
    ResidualRows[] parts =
        network.directions().stream()
            .map(direction -> new ResidualRows(direction, members, signal, run))
            .toArray(ResidualRows[]::new);

    double[] x = start;
    for (int iteration = 0; iteration < iterations; iteration++) {
      double[] next = new double[x.length];
      for (ResidualRows part : parts) {
        part.addProduct(x, next);
      }
      x = next;
    }
    return x;
  }

  /** The point between the two clusters of the values. */
  private static double twoMeans(double[] x) {
    double threshold = Arrays.stream(x).average().orElse(0);
    for (int round = 0; round < 8; round++) {
      double[] sums = new double[2];
      int above = 0;
      for (double value : x) {
        int half = value > threshold ? 1 : 0;
        sums[half] += value;
        above += half;
      }
      if (above == 0 || above == x.length) {
        break;
      }
      threshold = (sums[0] / (x.length - above) + sums[1] / above) / 2;
    }
    return threshold;
  }
}
