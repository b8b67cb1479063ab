package org.gibbsblocks.core.sbm.uncertainty;

import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;
import org.gibbsblocks.core.sbm.model.Memberships;

/**
 * What one layer tells of each connectivity: its trials, and the share of their information that is
 * lost because memberships are in doubt. That share is the variance of the connectivity's score
 * over each node's blocks (Louis, JRSS B 44, 1982), one connectivity at a time. It takes one pass.
 */
final class CellInformation {
  private static final double MOST_LOST = 0.95;

  private final Memberships known;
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

  CellInformation(Network network, Memberships known, int blocks, int layer, Run run) {
    this.network = network;
    this.known = known;
    this.blocks = blocks;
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

  /** A node's trials with a block that it has no entry for are a product, which is added last. */
  private void add(DirectedAdjacency direction, int way, Run run) {
    boolean hurdle = network.law().hasPresence();
    double[] partners = masses[way];
    for (int node = 0; node < network.size(); node++) {
      for (int entry = known.starts()[node]; entry < known.starts()[node + 1]; entry++) {
        partners[known.blocks()[entry]] += known.shares()[entry] * direction.partner()[node];
      }
    }
    double[] doubtful = new double[blocks];
    double[] present = new double[blocks];
    Profile profile = new Profile();
    for (int node = 0; node < network.size(); node++) {
      run.checkCancelled();
      profile.read(direction, node, hurdle);
      double own = hurdle ? 0 : direction.own()[node];
      for (int entry = known.starts()[node]; entry < known.starts()[node + 1]; entry++) {
        int block = known.blocks()[entry];
        double share = known.shares()[entry];
        double doubt = share * (1 - share);
        present[block] += share * own;
        doubtful[block] += doubt * own * own;
        if (doubt != 0) {
          profile.addDoubts(doubts[way][block], doubt, own, partners);
        }
        if (way == 0) {
          profile.addTotals(sums[block], trials[block], share);
        }
      }
    }
    for (int block = 0; block < blocks; block++) {
      for (int other = 0; other < blocks; other++) {
        trials[block][other] += way == 0 ? present[block] * partners[other] : 0;
        doubts[way][block][2][other] += doubtful[block] * partners[other] * partners[other];
      }
    }
  }

  /** One node's sums with the blocks that it has entries for, and what these add to its trials. */
  private final class Profile {
    final double[] ownSums = new double[blocks];
    final double[] ownTrials = new double[blocks];
    final int[] reached = new int[blocks];
    final boolean[] isReached = new boolean[blocks];
    int size;

    void read(DirectedAdjacency direction, int node, boolean hurdle) {
      for (; size > 0; size--) {
        int block = reached[size - 1];
        ownSums[block] = 0;
        ownTrials[block] = 0;
        isReached[block] = false;
      }
      Adjacency edges = direction.edges();
      for (int entry = edges.starts()[node]; entry < edges.starts()[node + 1]; entry++) {
        addPartner(edges.neighbours()[entry], edges.value(entry), hurdle ? 1 : 0);
      }
      if (!hurdle) {
        double own = direction.own()[node];
        Adjacency unseen = direction.unobserved();
        addPartner(node, 0, -own * direction.partner()[node]);
        for (int entry = unseen.starts()[node]; entry < unseen.starts()[node + 1]; entry++) {
          addPartner(unseen.neighbours()[entry], 0, -own * unseen.value(entry));
        }
      }
    }

    void addDoubts(double[][] products, double doubt, double own, double[] partners) {
      double[] squaredSums = products[0];
      double[] crossed = products[1];
      double[] squaredTrials = products[2];
      for (int at = 0; at < size; at++) {
        int other = reached[at];
        double sum = ownSums[other];
        double change = ownTrials[other];
        double usual = own * partners[other];
        squaredSums[other] += doubt * sum * sum;
        crossed[other] += doubt * sum * (usual + change);
        squaredTrials[other] += doubt * change * (2 * usual + change);
      }
    }

    void addTotals(double[] blockSums, double[] blockTrials, double share) {
      for (int at = 0; at < size; at++) {
        int other = reached[at];
        blockSums[other] += share * ownSums[other];
        blockTrials[other] += share * ownTrials[other];
      }
    }

    private void addPartner(int partner, double sum, double moreTrials) {
      for (int entry = known.starts()[partner]; entry < known.starts()[partner + 1]; entry++) {
        int block = known.blocks()[entry];
        if (!isReached[block]) {
          isReached[block] = true;
          reached[size++] = block;
        }
        ownSums[block] += known.shares()[entry] * sum;
        ownTrials[block] += known.shares()[entry] * moreTrials;
      }
    }
  }
}
