package org.gibbsblocks.core.sbm.internal.search;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.Criterion;
import org.gibbsblocks.core.sbm.internal.vem.MembershipLogits;
import org.gibbsblocks.core.sbm.internal.vem.MoveGain;
import org.gibbsblocks.core.sbm.internal.vem.NodeTotals;

/**
 * Raises the criterion by moving single nodes. The VE-step's logits, which are cheap, shortlist the
 * blocks for a node; the exact gain decides. No move empties a block.
 */
final class NodeMoves {

  private static final int SHORTLIST = 3;
  private static final int MOST_SWEEPS = 30;
  private static final double LEAST_GAIN = 1e-7;

  /** Sweeps end when one gains less than this for each node swept. */
  private static final double SETTLED = 1e-3;

  /** From this many nodes on, a sweep may visit only the neighbours of those that last moved. */
  private static final int FEW_NODES = 300;

  private static final int NODES_BETWEEN_CHECKS = 256;

  private final Network network;
  private final int[] labels;
  private final BlockTotals totals;
  private final Criterion criterion;
  private final Run run;

  /** The nodes near a move of this sweep, and those that it visits. */
  private BitSet stirred = new BitSet();

  private BitSet awake = new BitSet();

  /** Changes the labels and the totals in place. */
  NodeMoves(Criterion criterion, int[] labels, BlockTotals totals, Run run) {
    this.criterion = criterion;
    network = totals.network();
    this.labels = labels;
    this.totals = totals;
    this.run = run;
  }

  /** The partition after sweeps over all nodes. */
  static Partition refine(Partition start, Run run) {
    Network network = start.network();
    NodeMoves moves =
        new NodeMoves(start.criterion(), start.labels().clone(), start.copyOfTotals(), run);
    boolean inFull = start.criterion().isSearchedInFull() || network.size() < FEW_NODES;
    moves.awake.set(0, network.size());
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      if (sweep > 0 && !inFull) {
        moves.awake = moves.stirred;
        moves.stirred = new BitSet();
      }
      double gain = 0;
      for (int side = 0; side < network.kind().sides(); side++) {
        gain += moves.sweepSide(side);
      }
      if (gain < SETTLED * network.size()) {
        break;
      }
    }
    return start.changedTo(moves.labels, moves.totals);
  }

  /** Moves nodes between two blocks, which hold exactly these nodes. */
  void exchange(int[] nodes, int one, int other, int mostSweeps) {
    int[] candidates = {one, other};
    for (int sweep = 0; sweep < mostSweeps; sweep++) {
      MembershipLogits scorer =
          new MembershipLogits(totals, criterion.smoothed(totals), candidates);
      if (sweep(nodes, scorer, candidates) < SETTLED * nodes.length) {
        break;
      }
    }
  }

  /** Moves nodes to a block, whatever that costs. */
  void transfer(int[] nodes, int block) {
    NodeTotals profile = new NodeTotals(network, totals.blocks());
    MoveGain mover = new MoveGain(totals, profile, criterion);
    for (int i = 0; i < nodes.length; i++) {
      checkCancelled(i);
      profile.read(nodes[i], labels);
      mover.leave(labels[nodes[i]]);
      mover.join(block);
      labels[nodes[i]] = block;
    }
  }

  private double sweepSide(int side) {
    int[] candidates = totals.blocksOn(side);
    if (candidates.length == 1) {
      return 0;
    }
    MembershipLogits scorer = new MembershipLogits(totals, criterion.smoothed(totals), candidates);
    NodeChunks chunks = NodeChunks.ofSide(network, side);
    int[] nodes =
        chunks.count() < 4
            ? IntStream.range(chunks.first(), chunks.end()).filter(awake::get).toArray()
            : restless(chunks, scorer, candidates);
    return sweep(nodes, scorer, candidates);
  }

  /** The nodes with a shortlist. Finding them is most of a large sweep, and takes all threads. */
  private int[] restless(NodeChunks chunks, MembershipLogits scorer, int[] candidates) {
    int[][] found = new int[chunks.count()][];
    chunks.forEach(
        run,
        (chunk, from, to) -> {
          Shortlist shortlist = new Shortlist(scorer, candidates);
          found[chunk] =
              IntStream.range(from, to).filter(awake::get).filter(shortlist::read).toArray();
        });
    return Arrays.stream(found).flatMapToInt(Arrays::stream).toArray();
  }

  private double sweep(int[] nodes, MembershipLogits scorer, int[] candidates) {
    Shortlist shortlist = new Shortlist(scorer, candidates);
    MoveGain mover = new MoveGain(totals, shortlist.profile, criterion);
    double gain = 0;
    for (int i = 0; i < nodes.length; i++) {
      checkCancelled(i);
      if (shortlist.read(nodes[i])) {
        gain += move(nodes[i], shortlist, mover);
      }
    }
    return gain;
  }

  private double move(int node, Shortlist shortlist, MoveGain mover) {
    mover.leave(labels[node]);
    double staying = mover.gain(labels[node]);
    double best = staying;
    for (int tried = 0; tried < SHORTLIST; tried++) {
      int block = shortlist.take();
      if (block < 0) {
        break;
      }
      double gain = mover.gain(block);
      if (gain > best + LEAST_GAIN) {
        best = gain;
        labels[node] = block;
      }
    }
    mover.join(labels[node]);
    if (best > staying) {
      for (DirectedAdjacency direction : network.directions()) {
        Adjacency edges = direction.edges();
        for (int entry = edges.starts()[node]; entry < edges.starts()[node + 1]; entry++) {
          stirred.set(edges.neighbours()[entry]);
        }
      }
    }
    return best - staying;
  }

  private void checkCancelled(int done) {
    if (done % NODES_BETWEEN_CHECKS == 0) {
      run.checkCancelled();
    }
  }

  /** The blocks that may suit a node better than its own. */
  private final class Shortlist {
    private final MembershipLogits scorer;
    private final int[] candidates;
    private final NodeTotals profile = new NodeTotals(network, totals.blocks());
    private final double[] promise;

    /** A node tilts the estimates of a small block its own way, so logits understate a move. */
    private final double[] allowance;

    /** Among many blocks, it pays to work the allowance out from the node's own edges. */
    private final boolean byNode =
        !criterion.isSearchedInFull() && network.law().hasZeros() && network.size() >= FEW_NODES;

    Shortlist(MembershipLogits scorer, int[] candidates) {
      this.scorer = scorer;
      this.candidates = candidates;
      promise = new double[candidates.length];
      allowance = new double[candidates.length];
      double cells = (double) network.directions().size() * totals.blocks();
      Arrays.setAll(allowance, c -> byNode ? 0 : cells / totals.size(candidates[c]));
    }

    /** Whether the node has any such block. */
    boolean read(int node) {
      if (totals.size(labels[node]) < 2) {
        return false;
      }
      profile.read(node, labels);
      scorer.score(profile, promise);
      int own = Arrays.binarySearch(candidates, labels[node]);
      double bar = promise[own] - (byNode ? profile.ownSway(totals, labels[node]) : allowance[own]);
      promise[own] = Double.NEGATIVE_INFINITY;
      boolean any = false;
      for (int c = 0; c < promise.length && !any; c++) {
        any = promise[c] + allowance[c] - bar > 0;
      }
      for (int c = 0; any && c < promise.length; c++) {
        promise[c] = promise[c] + allowance[c] - bar;
      }
      return any;
    }

    /** The most promising block that is left, or -1. */
    int take() {
      int best = 0;
      for (int c = 1; c < promise.length; c++) {
        best = promise[c] > promise[best] ? c : best;
      }
      int block = promise[best] > 0 ? candidates[best] : -1;
      promise[best] = 0;
      return block;
    }
  }
}
