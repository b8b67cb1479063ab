package org.gibbsblocks.core.sbm.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.network.Adjacency;
import org.gibbsblocks.core.sbm.network.Direction;
import org.gibbsblocks.core.sbm.network.Network;

/** Cuts one block in two, by how its nodes' rows differ from the block's mean row. */
final class Bisection {
  /** What the nodes are told apart by. */
  enum Way {
    /** The rows' first principal component. */
    SPECTRAL,
    /** The total of a row. */
    DEGREE,
    /** Likeness to one node drawn at random, which finds small groups. */
    NEIGHBOURHOOD
  }

  private static final int NODES_BETWEEN_CHECKS = 4096;

  private final Network network;
  private final int[] members;
  private final Signal signal;
  private final UniformRandomProvider random;
  private final Run run;

  Bisection(Network network, int[] members, Signal signal, UniformRandomProvider random, Run run) {
    this.network = network;
    this.members = members;
    this.signal = signal;
    this.random = random;
    this.run = run;
  }

  /** The nodes of one part: at least one, and not all. */
  int[] part(Way way) {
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

  private double[] degrees() {
    double[] x = new double[members.length];
    double sign = 1;
    for (Direction direction : network.directions()) {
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
    Residuals[] parts = network.directions().stream().map(Residuals::new).toArray(Residuals[]::new);
    double[] columns = new double[network.size()];
    double[] x = start;
    for (int iteration = 0; iteration < iterations; iteration++) {
      double[] next = new double[x.length];
      for (Residuals part : parts) {
        part.addProduct(x, columns, next);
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

  /** The block's rows in one direction, less what the block as a whole explains. */
  private final class Residuals {
    private final Adjacency edges;
    private final double[] propensities;
    private final double[] rowScales = new double[members.length];
    private final double[] columnScales = new double[network.size()];
    private final int[] touched;

    Residuals(Direction direction) {
      edges = direction.edges();
      propensities = Arrays.stream(members).mapToDouble(node -> direction.own()[node]).toArray();
      double total = 0;
      for (int i = 0; i < members.length; i++) {
        for (int e = edges.starts()[members[i]]; e < edges.starts()[members[i] + 1]; e++) {
          double size = Math.abs(signal.at(edges, e));
          rowScales[i] += size;
          columnScales[edges.neighbours()[e]] += size;
        }
        total += rowScales[i];
      }
      touched = IntStream.range(0, network.size()).filter(j -> columnScales[j] > 0).toArray();
      for (int i = 0; i < members.length; i++) {
        rowScales[i] = total > 0 ? 1 / (rowScales[i] + total / members.length) : 0;
      }
      for (int j : touched) {
        columnScales[j] = 1 / (columnScales[j] + total / members.length);
      }
    }

    /** Adds R·Rᵀ·x to {@code sum}. {@code columns} is scratch space that stays 0. */
    void addProduct(double[] x, double[] columns, double[] sum) {
      double[] rows = centred(x.clone());
      int[] neighbours = edges.neighbours();
      for (int i = 0; i < members.length; i++) {
        if (i % NODES_BETWEEN_CHECKS == 0) {
          run.checkCancelled();
        }
        for (int e = edges.starts()[members[i]], end = edges.starts()[members[i] + 1];
            e < end;
            e++) {
          columns[neighbours[e]] += signal.at(edges, e) * rows[i];
        }
      }
      for (int j : touched) {
        columns[j] *= columnScales[j];
      }
      for (int i = 0; i < members.length; i++) {
        double product = 0;
        for (int e = edges.starts()[members[i]], end = edges.starts()[members[i] + 1];
            e < end;
            e++) {
          product += signal.at(edges, e) * columns[neighbours[e]];
        }
        rows[i] = product * rowScales[i];
      }
      for (int j : touched) {
        columns[j] = 0;
      }
      centred(rows);
      for (int i = 0; i < members.length; i++) {
        sum[i] += rows[i];
      }
    }

    private double[] centred(double[] x) {
      double along = 0;
      double length = 0;
      for (int i = 0; i < x.length; i++) {
        along += propensities[i] * x[i];
        length += propensities[i] * propensities[i] * rowScales[i];
      }
      for (int i = 0; i < x.length && length > 0; i++) {
        x[i] -= along / length * propensities[i] * rowScales[i];
      }
      return x;
    }
  }
}
