package org.gibbsblocks.core.sbm.internal.vem;

import java.util.Arrays;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.CellFactor;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLikelihood;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * The sufficient statistics of a network under a partition or under memberships τ: the size of each
 * block, and the pairs, edges and sum of each cell, which is a pair of blocks in one layer.
 */
public final class BlockTotals {
  final Network network;
  final int[] sides;
  final double[] sizes;

  /** By direction, each block's total propensity as a partner. */
  final double[][] mass;

  final double[] pairs;
  final double[] edges;
  final double[] sums;
  private final EdgeLikelihood likelihood;
  private final boolean directed;

  BlockTotals(Network network, int[] sides, double[] sizes, double[][] mass) {
    this.network = network;
    this.sides = sides;
    this.sizes = sizes;
    this.mass = mass;
    likelihood = network.likelihood();
    directed = network.kind() == NetworkKind.DIRECTED;
    pairs = new double[network.layers() * sides.length * sides.length];
    edges = new double[pairs.length];
    sums = new double[pairs.length];
  }

  public int blocks() {
    return sides.length;
  }

  public Network network() {
    return network;
  }

  public SideSizes shape() {
    return SideSizes.count(sides);
  }

  /** One of the three totals of every {@link #cell}; not a copy. */
  public double[] ofCells(CellFactor.Total total) {
    return switch (total) {
      case PAIRS -> pairs;
      case EDGES -> edges;
      case SUM -> sums;
    };
  }

  /** The edges of every cell, with a count as that many where the law does not tell them apart. */
  public double[] edgeCounts() {
    return likelihood.countsEdges() ? edges : sums;
  }

  /** The block's total propensity as a partner in a direction. */
  public double mass(int direction, int block) {
    return mass[direction][block];
  }

  public int side(int block) {
    return sides[block];
  }

  public double size(int block) {
    return sizes[block];
  }

  public int[] blocksOn(int side) {
    int[] found = new int[SideSizes.count(sides).on(side)];
    for (int block = 0, next = 0; block < sides.length; block++) {
      if (sides[block] == side) {
        found[next++] = block;
      }
    }
    return found;
  }

  /** A copy in which block q is {@code renamed[q]}; blocks that get one name are merged. */
  public BlockTotals regrouped(int[] renamed, int[] newSides) {
    BlockTotals copy =
        new BlockTotals(
            network,
            newSides,
            new double[newSides.length],
            new double[mass.length][newSides.length]);
    for (int q = 0; q < blocks(); q++) {
      copy.sizes[renamed[q]] += sizes[q];
      for (int d = 0; d < mass.length; d++) {
        copy.mass[d][renamed[q]] += mass[d][q];
      }
      for (int d = 0; d < mass.length; d += network.kind().ways()) {
        for (int l = directed ? 0 : q; l < blocks(); l++) {
          int cell = cell(d, q, l);
          copy.addToCell(
              copy.cell(d, renamed[q], renamed[l]), 1, pairs[cell], edges[cell], sums[cell]);
        }
      }
    }
    return copy;
  }

  /** Merges two blocks in place, which leaves the absorbed one empty. */
  public void merge(int kept, int absorbed) {
    sizes[kept] += sizes[absorbed];
    sizes[absorbed] = 0;
    for (int d = 0; d < mass.length; d++) {
      mass[d][kept] += mass[d][absorbed];
      mass[d][absorbed] = 0;
      for (int l = 0; l < blocks(); l++) {
        int cell = cell(d, absorbed, l);
        addToCell(cell(d, kept, l == absorbed ? kept : l), 1, pairs[cell], edges[cell], sums[cell]);
        setCell(cell, 0, 0, 0);
      }
    }
  }

  /** Gives one block the totals that it has in others; it is empty where they lack it. */
  public void restore(int block, BlockTotals others) {
    boolean known = block < others.blocks();
    sizes[block] = known ? others.sizes[block] : 0;
    for (int d = 0; d < mass.length; d++) {
      mass[d][block] = known ? others.mass[d][block] : 0;
      for (int l = 0; l < blocks(); l++) {
        if (known && l < others.blocks()) {
          int cell = others.cell(d, block, l);
          setCell(cell(d, block, l), others.pairs[cell], others.edges[cell], others.sums[cell]);
        } else {
          setCell(cell(d, block, l), 0, 0, 0);
        }
      }
    }
  }

  private void setCell(int cell, double newPairs, double newEdges, double newSum) {
    pairs[cell] = newPairs;
    edges[cell] = newEdges;
    sums[cell] = newSum;
  }

  /** The M-step for the shared variance. */
  public double variance() {
    double explained = 0;
    for (int cell = 0; cell < pairs.length; cell++) {
      explained += likelihood.explained(pairs[cell], edges[cell], sums[cell]);
    }
    return likelihood.variance(explained);
  }

  /** The M-step (Propositions 8.2 and 8.3). A cell without pairs gets its whole layer's values. */
  public BlockParameters estimates() {
    return estimates(0);
  }

  /**
   * Estimates as if each cell had a part of an edge and of a zero more. No probability is then 0 or
   * 1, so they rank every move of a node.
   */
  public BlockParameters estimates(double smoothing) {
    double variance = variance();
    Connection[] overall = new Connection[network.layers()];
    Arrays.setAll(
        overall,
        layer -> {
          double allPairs = ofLayer(pairs, layer);
          return likelihood.estimate(
              allPairs > 0 ? allPairs : 1, ofLayer(edges, layer), ofLayer(sums, layer), variance);
        });
    return new BlockParameters() {
      @Override
      public double proportion(int block) {
        return sizes[block] / network.nodes().on(sides[block]);
      }

      @Override
      public Connection between(int layer, int source, int target) {
        int cell = cell(network.forward(layer), source, target);
        return pairs[cell] > 0 ? estimate(cell, smoothing, variance) : overall[layer];
      }
    };
  }

  /** The sum of one of the totals over a layer's cells. */
  public double ofLayer(double[] values, int layer) {
    int cells = sides.length * sides.length;
    return Arrays.stream(values, layer * cells, (layer + 1) * cells).sum();
  }

  private Connection estimate(int cell, double extra, double variance) {
    if (likelihood.countsEdges()) {
      double sum = edges[cell] > 0 ? sums[cell] * (1 + extra / edges[cell]) : 0;
      return likelihood.estimate(pairs[cell] + 2 * extra, edges[cell] + extra, sum, variance);
    }
    return switch (network.law().support()) {
      case BINARY -> likelihood.estimate(pairs[cell] + 2 * extra, 0, sums[cell] + extra, variance);
      case COUNTS -> likelihood.estimate(pairs[cell], 0, sums[cell] + extra, variance);
      case REALS -> likelihood.estimate(pairs[cell], 0, sums[cell], variance);
    };
  }

  /** The expected complete log-likelihood at the estimates: J without the entropy. */
  public double logLikelihood() {
    double variance = variance();
    double sum = network.constant() + likelihood.constant(variance);
    for (int cell = 0; cell < pairs.length; cell++) {
      sum += peak(cell, variance);
    }
    for (int block = 0; block < sizes.length; block++) {
      if (sizes[block] > 0) {
        sum += sizes[block] * Math.log(sizes[block] / network.nodes().on(sides[block]));
      }
    }
    return sum;
  }

  /** The same under parameters that are not the estimates. */
  public double logLikelihood(BlockParameters parameters) {
    double variance = parameters.between(0, 0, blocks() - 1).variance();
    double sum = network.constant() + likelihood.constant(variance);
    for (int q = 0; q < blocks(); q++) {
      sum += sizes[q] > 0 ? sizes[q] * Math.log(parameters.proportion(q)) : 0;
      for (int l = directed ? 0 : q; l < blocks(); l++) {
        for (int layer = 0; layer < network.layers() && arePaired(q, l); layer++) {
          sum += logLikelihood(layer, q, l, parameters.between(layer, q, l));
        }
      }
    }
    return sum;
  }

  /** The log-likelihood of the cell of two blocks, under a connection that is not its estimate. */
  public double logLikelihood(int layer, int source, int target, Connection connection) {
    int cell = cell(network.forward(layer), source, target);
    return likelihood.natural(connection).logLikelihood(pairs[cell], edges[cell], sums[cell]);
  }

  /** How much merging two blocks of a side changes the log-likelihood, at a fixed variance. */
  public double mergeChange(int a, int b, double variance) {
    double change = xLogX(sizes[a] + sizes[b]) - xLogX(sizes[a]) - xLogX(sizes[b]);
    for (int d = 0; d < mass.length; d++) {
      for (int l = 0; l < sides.length; l++) {
        int one = cell(d, a, l);
        int other = cell(d, b, l);
        if (l != a && l != b && pairs[one] > 0 && pairs[other] > 0) {
          change +=
              likelihood.peak(
                      pairs[one] + pairs[other],
                      edges[one] + edges[other],
                      sums[one] + sums[other],
                      variance)
                  - peak(one, variance)
                  - peak(other, variance);
        }
      }
    }
    for (int d = 0; d < mass.length; d += network.kind().ways()) {
      int[] inside = {cell(d, a, a), cell(d, b, b), cell(d, a, b), cell(d, b, a)};
      double[] all = new double[3];
      for (int i = 0; i < (directed ? 4 : 3); i++) {
        all[0] += pairs[inside[i]];
        all[1] += edges[inside[i]];
        all[2] += sums[inside[i]];
        change -= peak(inside[i], variance);
      }
      change += likelihood.peak(all[0], all[1], all[2], variance);
    }
    return change;
  }

  /** Whether nodes of these blocks can have an edge. */
  public boolean arePaired(int q, int l) {
    return network.kind() != NetworkKind.BIPARTITE || sides[q] != sides[l];
  }

  /**
   * The cell of a node's block and its partner's. Without directions, half the cells are unused.
   * Each layer has blocks² cells, after those of the layer before.
   */
  public int cell(int direction, int own, int partner) {
    boolean ownFirst = directed ? (direction & 1) == 0 : own <= partner;
    int first = (directed ? direction >> 1 : direction) * sides.length;
    return ownFirst
        ? (first + own) * sides.length + partner
        : (first + partner) * sides.length + own;
  }

  void addToCell(int cell, double factor, double morePairs, double moreEdges, double moreSum) {
    pairs[cell] += factor * morePairs;
    edges[cell] += factor * moreEdges;
    sums[cell] += factor * moreSum;
  }

  double peak(int cell, double variance) {
    return pairs[cell] > 0 ? likelihood.peak(pairs[cell], edges[cell], sums[cell], variance) : 0;
  }

  static double xLogX(double x) {
    return x > 0 ? x * Math.log(x) : 0;
  }
}
