package org.gibbsblocks.core.sbm.uncertainty;

import java.util.Arrays;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;

/**
 * What one layer tells of each connectivity: its trials, and the share of their information that is
 * lost because memberships are in doubt. That share is the variance of the connectivity's score
 * over each node's blocks (Louis, JRSS B 44, 1982), one connectivity at a time. It takes one pass.
 */
final class CellInformation {
  private static final double MOST_LOST = 0.95;

  /** A smaller membership changes no figure. */
  private static final double NEGLIGIBLE = 1e-9;

  private final BlockFit fit;
  private final Network network;
  private final int blocks;

  /** By direction and block, the propensity of the partners. */
  private final double[][] masses;

  // By source block and target block; an undirected pair counts in both orders.
  private final double[][] trials;
  private final double[][] sums;

  /**
   * By direction and own block: the nodes' sums², sums x trials and trials² with each block, times
   * the variance of the membership.
   */
  private final double[][][][] doubts;

  CellInformation(BlockFit fit, int layer, Run run) {
    this.fit = fit;
    network = fit.network();
    blocks = fit.sizes().length;
    trials = new double[blocks][blocks];
    sums = new double[blocks][blocks];
    doubts = new double[network.kind().ways()][blocks][3][blocks];
    masses = new double[network.kind().ways()][blocks];
    for (int way = 0; way < network.kind().ways(); way++) {
      add(network.directions().get(network.forward(layer) + way), way, run);
    }
  }

  /** The observed pairs times their propensities; the edges, where only those have a weight. */
  double trials(int source, int target) {
    return trials[source][target] / (isFolded(source, target) ? 2 : 1);
  }

  /**
   * The trials' share of all ordered pairs of two blocks, nodes paired with themselves included.
   */
  double observedShare(int source, int target) {
    return trials(source, target) / (masses[masses.length - 1][source] * masses[0][target]);
  }

  /** The mean statistic of a trial. */
  double mean(int source, int target) {
    return sums[source][target] / trials[source][target];
  }

  /** By how much doubt multiplies the estimate's variance, given that of one trial. */
  double inflation(int source, int target, double variance) {
    double mean = mean(source, target);
    double lost =
        squares(doubts[0][source], target, mean)
            + (isFolded(source, target)
                ? 0
                : squares(doubts[doubts.length - 1][target], source, mean));
    return lost > 0 ? 1 / (1 - Math.min(MOST_LOST, lost / (trials(source, target) * variance))) : 1;
  }

  /** Whether a cell has each of its pairs in both orders. */
  boolean isFolded(int source, int target) {
    return source == target && network.kind() == NetworkKind.UNDIRECTED;
  }

  private static double squares(double[][] products, int other, double mean) {
    return products[0][other] - 2 * mean * products[1][other] + mean * mean * products[2][other];
  }

  private void add(DirectedAdjacency direction, int way, Run run) {
    boolean hurdle = network.law().hasPresence();
    for (int node = 0; node < network.size(); node++) {
      addMemberships(masses[way], node, direction.partner()[node]);
    }
    Adjacency edges = direction.edges();
    Adjacency counted = edges.unweighted();
    double[] ownSums = new double[blocks];
    double[] ownTrials = new double[blocks];
    double[][] products = new double[3][blocks];
    for (int node = 0; node < network.size(); node++) {
      run.checkCancelled();
      Arrays.fill(ownSums, 0);
      Arrays.fill(ownTrials, 0);
      edges.gather(node, fit.tau(), ownSums);
      (hurdle ? counted : direction.unobserved()).gather(node, fit.tau(), ownTrials);
      if (!hurdle) {
        addMemberships(ownTrials, node, direction.partner()[node]);
        for (int block = 0; block < blocks; block++) {
          ownTrials[block] = direction.own()[node] * (masses[way][block] - ownTrials[block]);
        }
      }
      for (int block = 0; block < blocks; block++) {
        products[0][block] = ownSums[block] * ownSums[block];
        products[1][block] = ownSums[block] * ownTrials[block];
        products[2][block] = ownTrials[block] * ownTrials[block];
      }
      for (int block = 0; block < blocks; block++) {
        double share = fit.membership(node, block);
        if (share > NEGLIGIBLE && way == 0) {
          ArrayAlgebra.add(sums[block], ownSums, share);
          ArrayAlgebra.add(trials[block], ownTrials, share);
        }
        double doubt = share * (1 - share);
        for (int kind = 0; doubt > NEGLIGIBLE && kind < products.length; kind++) {
          ArrayAlgebra.add(doubts[way][block][kind], products[kind], doubt);
        }
      }
    }
  }

  private void addMemberships(double[] row, int node, double weight) {
    for (int block = 0; block < blocks; block++) {
      row[block] += weight * fit.membership(node, block);
    }
  }
}
