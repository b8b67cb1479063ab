package org.gibbsblocks.core.sbm.predict;

import java.util.Arrays;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.law.Hazard;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;

/**
 * The log-odds that a block model would give an edge if its own pair had been left out of the fit.
 * The pair's edge is taken off its blocks' count and, under degree correction, off its two degrees.
 * Half an edge is added to each count, so that no pair is impossible. Memberships stay as they are.
 */
final class HeldOutOdds {
  private static final double PRIOR_EDGES = 0.5;
  private static final double LEAST = 1e-100;
  private static final double MOST = 0.999;

  /** By two blocks: a probability, or under degree correction a rate. */
  final double[][] rates;

  /** The same with one edge less. */
  final double[][] ratesWithoutEdge;

  private final Memberships nodes;
  private final KnownEdges network;
  private final boolean corrected;
  private final double[] leastPropensity = new double[2];

  HeldOutOdds(BlockLinks links, KnownEdges network) {
    this.network = network;
    nodes = links.nodes;
    corrected = nodes.hasPropensities();
    BlockModel model = links.model;
    int blocks = model.blocks().total();
    double[][] pairs = exposures(model);
    double[][] fitted = links.affinities();
    double allPairs = 0;
    double allEdges = PRIOR_EDGES;
    for (int q = 0; q < blocks; q++) {
      allPairs += Arrays.stream(pairs[q]).sum();
      allEdges += ArrayAlgebra.dot(pairs[q], fitted[q]);
    }
    double priorPairs = PRIOR_EDGES * (allPairs + 1) / allEdges;
    rates = new double[blocks][blocks];
    ratesWithoutEdge = new double[blocks][blocks];
    for (int q = 0; q < blocks; q++) {
      for (int l = 0; l < blocks; l++) {
        double own = pairs[q][l] * (q == l && model.kind() == NetworkKind.UNDIRECTED ? 0.5 : 1);
        double edges = own * fitted[q][l];
        rates[q][l] = (edges + PRIOR_EDGES) / (own + priorPairs);
        ratesWithoutEdge[q][l] = (Math.max(0, edges - 1) + PRIOR_EDGES) / (own + priorPairs);
      }
    }
    double arcs = network.edges.neighbours().length / (double) model.kind().sides();
    for (int end = 0; end < 2; end++) {
      leastPropensity[end] =
          PRIOR_EDGES * nodes.nodes().on(end * (model.kind().sides() - 1)) / Math.max(1, arcs);
    }
  }

  /** A node's propensity at one end of its pairs, 0 or 1: at least that of half an edge. */
  double propensity(int node, int end) {
    return corrected
        ? Math.max(leastPropensity[end], (end == 0 ? nodes.out() : nodes.in())[node])
        : 1;
  }

  /** What is left of a pair's two propensities without its edge, as a factor. */
  double withoutEdge(int source, int target) {
    return corrected ? lessOne(network.leaving(source)) * lessOne(network.arriving(target)) : 1;
  }

  double logOdds(double rate) {
    double probability =
        Math.max(LEAST, Math.min(MOST, corrected ? Hazard.probability(rate) : rate));
    return Math.log(probability / (1 - probability));
  }

  private static double lessOne(int degree) {
    return Math.max(PRIOR_EDGES, degree - 1) / degree;
  }

  /** The ordered pairs of nodes between two blocks, each weighted by its propensities. */
  private double[][] exposures(BlockModel model) {
    int blocks = model.blocks().total();
    double[] out = new double[blocks];
    double[] in = new double[blocks];
    double[] loops = new double[blocks];
    for (int node = 0; node < nodes.nodes().total(); node++) {
      for (int entry = nodes.starts()[node]; entry < nodes.starts()[node + 1]; entry++) {
        int block = nodes.blocks()[entry];
        double share = nodes.shares()[entry];
        out[block] += share * nodes.out()[node];
        in[block] += share * nodes.in()[node];
        loops[block] += share * nodes.out()[node] * share * nodes.in()[node];
      }
    }
    double[][] pairs = new double[blocks][blocks];
    for (int q = 0; q < model.blocks().sources(); q++) {
      for (int l = model.firstTarget(); l < blocks; l++) {
        pairs[q][l] = Math.max(0, out[q] * in[l] - (q == l ? loops[q] : 0));
        if (model.kind() == NetworkKind.BIPARTITE) {
          pairs[l][q] = pairs[q][l];
        }
      }
    }
    return pairs;
  }
}
