package org.gibbsblocks.core.sbm.internal.evidence;

import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;
import org.gibbsblocks.core.sbm.internal.sparse.Propensities;

/**
 * A degree-corrected fit treats an edge as a Poisson count of 1, where the data only say that the
 * count is not 0. This is the fit of P(edge) = 1 - exp(-out x in x rate) to one partition, by EM
 * over the counts that were not seen (Peixoto 2020). An iteration costs edges + Q².
 */
public final class LatentCounts {
  private static final int MOST_ITERATIONS = 20;

  /** EM ends when it gains less than this, plus this for each thousand edges. */
  private static final double ENOUGH = 0.02;

  /** Threads share the edges in at most so many parts, each with totals of its own. */
  private static final int MOST_PARTS = 4;

  private final Network network;
  private final int[] labels;
  private final int blocks;
  private final int directions;
  private final double[][] observed;
  private final double[][] propensities;
  private double[][] degrees = {};

  // By layer and source block, then by target block.
  private double[][] counts = {};
  private double[][] rates = {};
  private double gain;

  /** The network is degree-corrected; its weights are not read. */
  public LatentCounts(Network network, int[] labels, int blocks, Run run) {
    this.network = network;
    this.labels = labels;
    this.blocks = blocks;
    directions = network.kind().ways();
    propensities = new double[directions][];
    NodePairs edges = network.edgeList();
    expect(run);
    observed = degrees;
    double last = Double.NaN;
    for (int iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
      run.checkCancelled();
      double expected = maximise();
      Part all = expect(run);
      double logLikelihood = all.logOdds - expected;
      double step = logLikelihood - last;
      gain += iteration > 0 ? step : all.logOdds - all.logRates;
      last = logLikelihood;
      if (step < ENOUGH * (1 + edges.size() / 1e3)) {
        break;
      }
    }
  }

  /** How much likelier the edges are than under the Poisson fit, as a logarithm. */
  double gain() {
    return gain;
  }

  /** The nodes' propensities as a source (direction 0) or, in a directed network, as a target. */
  public double[] propensities(int direction) {
    return propensities[direction];
  }

  public double rate(int layer, int sourceBlock, int targetBlock) {
    return rates[layer * blocks + sourceBlock][targetBlock];
  }

  /** What the Poisson fit's rate in a cell falls short by, as a factor; rows go layer by layer. */
  double countsAnEdge(int row, int targetBlock, double edges) {
    double once = directions == 1 && row % blocks == targetBlock ? 0.5 : 1;
    return once * counts[row][targetBlock] / edges;
  }

  /** The expected degrees, scaled so that each block keeps its observed total. */
  double[][] degrees() {
    double[][] scaled = new double[directions][labels.length];
    for (int d = 0; d < directions; d++) {
      double[] seen = byBlock(observed[d]);
      double[] expected = byBlock(degrees[d]);
      for (int node = 0; node < labels.length; node++) {
        scaled[d][node] =
            degrees[d][node] > 0
                ? degrees[d][node] * seen[labels[node]] / expected[labels[node]]
                : 0;
      }
    }
    return scaled;
  }

  /** The M-step; gives the expected total of all counts. */
  private double maximise() {
    for (int d = 0; d < directions; d++) {
      propensities[d] = network.directions().get(d).own().clone();
      for (int node = 0; node < labels.length; node++) {
        propensities[d][node] *= observed[d][node] > 0 ? degrees[d][node] / observed[d][node] : 0;
      }
      Propensities.withMeanOne(propensities[d], network.nodes());
    }
    double[] out = propensities[0];
    double[] in = propensities[directions - 1];
    double[] outMass = byBlock(out);
    double[] inMass = byBlock(in);
    double[][] withheld = new double[network.layers() * blocks][blocks];
    for (int layer = 0; layer < network.layers(); layer++) {
      Adjacency unobserved = network.directions().get(network.forward(layer)).unobserved();
      for (int node = 0; node < labels.length; node++) {
        withheld[layer * blocks + labels[node]][labels[node]] += out[node] * in[node];
        for (int e = unobserved.starts()[node]; e < unobserved.starts()[node + 1]; e++) {
          int other = unobserved.neighbours()[e];
          withheld[layer * blocks + labels[node]][labels[other]] += out[node] * in[other];
        }
      }
    }
    rates = new double[network.layers() * blocks][blocks];
    double total = 0;
    for (int q = 0; q < rates.length; q++) {
      for (int l = 0; l < blocks; l++) {
        double exposure = outMass[q % blocks] * inMass[l] - withheld[q][l];
        rates[q][l] = counts[q][l] > 0 ? counts[q][l] / exposure : 0;
        total += counts[q][l];
      }
    }
    return directions == 1 ? total / 2 : total;
  }

  /** The E-step. Before there are rates, each edge counts once. */
  private Part expect(Run run) {
    long room = network.size() + (long) network.layers() * blocks * blocks;
    NodeChunks chunks =
        NodeChunks.of(0, network.edges(), network.edges())
            .atMost(Math.min(MOST_PARTS, network.edges() / room));
    Part[] parts = new Part[chunks.count()];
    chunks.forEach(run, (chunk, from, to) -> parts[chunk] = new Part(from, to));
    for (int chunk = 1; chunk < parts.length; chunk++) {
      parts[0].add(parts[chunk]);
    }
    degrees = parts[0].byNode;
    counts = parts[0].byCell;
    return parts[0];
  }

  /** The expected counts of some edges, and their terms of the two log-likelihoods. */
  private final class Part {
    private final double[][] byNode = new double[directions][labels.length];
    private final double[][] byCell = new double[network.layers() * blocks][blocks];
    private double logOdds;
    private double logRates;

    Part(int from, int to) {
      NodePairs edges = network.edgeList();
      LogProduct probabilities = new LogProduct();
      LogProduct means = new LogProduct();
      for (int edge = from; edge < to; edge++) {
        int source = edges.sources()[edge];
        int target = edges.targets()[edge];
        int first = edges.layerOf(edge) * blocks;
        double count = 1;
        if (rates.length > 0) {
          double rate =
              propensities[0][source]
                  * propensities[directions - 1][target]
                  * rates[first + labels[source]][labels[target]];
          double probability =
              rate < 1e-3 ? rate * (1 - rate * (0.5 - rate / 6)) : 1 - Math.exp(-rate);
          count = rate / probability;
          logOdds += rate;
          probabilities.times(probability);
          means.times(rate);
        }
        byNode[0][source] += count;
        byNode[directions - 1][target] += count;
        byCell[first + labels[source]][labels[target]] += count;
        if (directions == 1) {
          byCell[first + labels[target]][labels[source]] += count;
        }
      }
      logOdds += probabilities.log();
      logRates = means.log();
    }

    void add(Part other) {
      ArrayAlgebra.add(byNode, other.byNode);
      ArrayAlgebra.add(byCell, other.byCell);
      logOdds += other.logOdds;
      logRates += other.logRates;
    }
  }

  /** Takes a logarithm only when the product nears the ends of a double's range. */
  private static final class LogProduct {
    private double log;
    private double product = 1;

    void times(double factor) {
      product *= factor;
      if (product < 1e-100 || product > 1e100) {
        log += Math.log(product);
        product = 1;
      }
    }

    double log() {
      return log + Math.log(product);
    }
  }

  private double[] byBlock(double[] values) {
    double[] sums = new double[blocks];
    for (int node = 0; node < labels.length; node++) {
      sums[labels[node]] += values[node];
    }
    return sums;
  }
}
