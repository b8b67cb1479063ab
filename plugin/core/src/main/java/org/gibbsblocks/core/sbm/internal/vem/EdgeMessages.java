package org.gibbsblocks.core.sbm.internal.vem;

import java.util.Arrays;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * The messages of belief propagation: for each end of each edge, the memberships that the other end
 * would have without that edge. The pairs without an edge act through the mean field.
 */
final class EdgeMessages {
  private static final int NODES_BETWEEN_CHECKS = 256;
  private static final double TINY = 1e-100;

  private final Network network;
  private final SideSizes shape;
  private final int blocks;
  private final MembershipMatrix tau;
  private final Adjacency[] edges;
  private final int[][] mirrors;

  /** By direction and entry, what the entry's node receives. */
  private final double[][] received;

  private final NodeTotals profile;

  /** For the node at hand: each edge's say on its block, edge by edge. */
  private double[] evidence = {};

  /** Every node starts by sending its memberships, which are updated in place. */
  EdgeMessages(Network network, SideSizes shape, MembershipMatrix tau) {
    this.network = network;
    this.shape = shape;
    this.tau = tau;
    blocks = shape.total();
    profile = new NodeTotals(network, blocks);
    edges = network.directions().stream().map(DirectedAdjacency::edges).toArray(Adjacency[]::new);
    mirrors = new int[edges.length][];
    received = new double[edges.length][];
    for (int d = 0; d < edges.length; d++) {
      mirrors[d] = edges[d].mirrorsIn(edges[network.reverse(d)]);
      received[d] = new double[mirrors[d].length * blocks];
      for (int entry = 0; entry < mirrors[d].length; entry++) {
        System.arraycopy(
            tau.shares(),
            edges[d].neighbours()[entry] * blocks,
            received[d],
            entry * blocks,
            blocks);
      }
    }
  }

  /** Updates one node after the other. The totals are those of the present memberships. */
  void sweep(BlockTotals totals, BlockParameters parameters, Run run) {
    EdgeFactors factors = new EdgeFactors(totals, parameters);
    double[] change = new double[blocks];
    for (int side = 0; side < network.kind().sides(); side++) {
      // The second side meets the first as that has just become.
      BlockTotals current = side == 0 ? totals : TotalsCounter.of(network, totals.sides, tau, run);
      MembershipLogits field = new MembershipLogits(current, parameters, totals.blocksOn(side));
      double[] belief = new double[shape.on(side)];
      int first = shape.first(side);
      Arrays.fill(change, 0);
      NodeChunks nodes = NodeChunks.ofSide(network, side);
      for (int node = nodes.first(); node < nodes.end(); node++) {
        believe(node, field, factors, belief, run);
        send(node, first, belief);
        for (int q = 0; q < belief.length; q++) {
          change[first + q] = belief[q] - profile.membership[first + q];
        }
        tau.set(node, first, belief);
        field.follow(profile, change);
      }
    }
  }

  /**
   * The Bethe log-likelihood of the messages as they are, which is stationary at a fixed point.
   *
   * @param totals those of the memberships; their edges become those that the messages expect
   */
  double measure(BlockTotals totals, BlockParameters parameters, Run run) {
    EdgeFactors factors = new EdgeFactors(totals, parameters);
    Arrays.fill(totals.edges, 0);
    Arrays.fill(totals.sums, 0);
    double variance = parameters.between(0, 0, blocks - 1).variance();
    double sum = network.constant() + network.likelihood().constant(variance);
    for (int side = 0; side < network.kind().sides(); side++) {
      MembershipLogits field = new MembershipLogits(totals, parameters, totals.blocksOn(side));
      double[] belief = new double[shape.on(side)];
      NodeChunks nodes = NodeChunks.ofSide(network, side);
      for (int node = nodes.first(); node < nodes.end(); node++) {
        sum += believe(node, field, factors, belief, run) - countEdges(node, factors, totals);
      }
    }
    // Each zero stands in the fields of both its nodes.
    for (int q = 0; q < blocks; q++) {
      for (int l = network.kind().ways() == 2 ? 0 : q; l < blocks; l++) {
        for (int layer = 0; layer < network.layers() && totals.arePaired(q, l); layer++) {
          sum -=
              totals.pairs[totals.cell(network.forward(layer), q, l)]
                  * network.likelihood().natural(parameters.between(layer, q, l)).perPair();
        }
      }
    }
    return sum;
  }

  /** Writes the node's memberships and its edges' evidence, and gives its log-normaliser. */
  private double believe(
      int node, MembershipLogits field, EdgeFactors factors, double[] belief, Run run) {
    if (node % NODES_BETWEEN_CHECKS == 0) {
      run.checkCancelled();
    }
    profile.readWithoutEdges(node, tau);
    field.score(profile, belief);
    double logScale = Double.NEGATIVE_INFINITY;
    for (double logit : belief) {
      logScale = Math.max(logScale, logit);
    }
    for (int q = 0; q < belief.length; q++) {
      belief[q] = Math.exp(belief[q] - logScale);
    }
    int side = network.nodes().sideOf(node);
    int first = shape.first(side);
    int from = shape.first(network.kind().sides() - 1 - side);
    int to = from + shape.on(network.kind().sides() - 1 - side);
    for (int d = 0, at = 0; d < edges.length; d++) {
      int start = edges[d].starts()[node];
      int end = edges[d].starts()[node + 1];
      if (evidence.length < at + (end - start) * belief.length) {
        evidence = Arrays.copyOf(evidence, 2 * (at + (end - start) * belief.length));
      }
      double[] messages = received[d];
      for (int entry = start; entry < end; entry++) {
        double[] factor = factors.of(d, edges[d].value(entry));
        double total = 0;
        for (int q = 0; q < belief.length; q++) {
          double sum = 0;
          for (int l = from, row = (first + q) * blocks; l < to; l++) {
            sum += factor[row + l] * messages[entry * blocks + l];
          }
          evidence[at++] = sum;
          belief[q] *= sum;
          total += belief[q];
        }
        logScale += total < TINY ? Math.log(normalise(belief)) : 0;
      }
    }
    return logScale + Math.log(normalise(belief));
  }

  private void send(int node, int first, double[] belief) {
    for (int d = 0, at = 0; d < edges.length; d++) {
      double[] messages = received[network.reverse(d)];
      for (int entry = edges[d].starts()[node]; entry < edges[d].starts()[node + 1]; entry++) {
        int place = mirrors[d][entry] * blocks + first;
        double total = 0;
        for (int q = 0; q < belief.length; q++) {
          messages[place + q] = belief[q] / evidence[at++];
          total += messages[place + q];
        }
        double scale = 1 / total;
        for (int q = 0; q < belief.length; q++) {
          messages[place + q] *= scale;
        }
      }
    }
  }

  /**
   * Adds the edges that start at the node just believed to the totals, by the joint law of their
   * ends. Gives what the normalisers of both ends count too much.
   */
  private double countEdges(int node, EdgeFactors factors, BlockTotals totals) {
    double logs = 0;
    for (int d = 0, before = 0; d < edges.length; d++) {
      logs += network.isForward(d) ? countEdges(node, d, before, factors, totals) : 0;
      before += edges[d].starts()[node + 1] - edges[d].starts()[node];
    }
    return logs;
  }

  /** The same in one direction, which {@code before} of the node's entries precede. */
  private double countEdges(int node, int d, int before, EdgeFactors factors, BlockTotals totals) {
    Adjacency out = edges[d];
    double[] sent = received[network.reverse(d)];
    int own = shape.sources();
    int from = shape.first(network.kind().sides() - 1);
    double perEdge = profile.countsEdges ? 1 : 0;
    double logs = 0;
    for (int entry = out.starts()[node]; entry < out.starts()[node + 1]; entry++) {
      if (network.kind().ways() == 2 || node < out.neighbours()[entry]) {
        double value = out.value(entry);
        double[] factor = factors.of(d, value);
        int place = mirrors[d][entry] * blocks;
        double total = 0;
        for (int q = 0, at = (before + entry - out.starts()[node]) * own; q < own; q++) {
          total += sent[place + q] * evidence[at + q];
        }
        for (int q = 0; q < own; q++) {
          double share = sent[place + q] / total;
          for (int l = from; l < blocks; l++) {
            double joint = share * factor[q * blocks + l] * received[d][entry * blocks + l];
            int cell = totals.cell(d, q, l);
            totals.edges[cell] += joint * perEdge;
            totals.sums[cell] += joint * value;
          }
        }
        logs += Math.log(total) - factor[blocks * blocks];
      }
    }
    return logs;
  }

  private static double normalise(double[] values) {
    double total = 0;
    for (double value : values) {
      total += value;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] /= total;
    }
    return total;
  }
}
