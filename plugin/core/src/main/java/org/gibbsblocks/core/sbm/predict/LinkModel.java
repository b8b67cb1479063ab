package org.gibbsblocks.core.sbm.predict;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;
import org.gibbsblocks.core.sbm.model.PairPrediction;

/**
 * Predicts pairs, from any thread. A pair's score orders it as its prediction does, and can be
 * bounded from three things that grow with it: the partner's propensity, its bonus, and its
 * memberships times the node's affinities. That spares {@link TopPairs} most pairs.
 */
public abstract sealed class LinkModel permits BlockLinks, ClosureLinks, CovariateLinks {
  final BlockModel model;
  final Memberships nodes;

  LinkModel(BlockModel model, Memberships nodes) {
    this.model = model;
    this.nodes = nodes;
  }

  /** In a bipartite model the source is on side 0. */
  public abstract PairPrediction predict(int source, int target);

  /** What a block offers a block of its partners. Two sides have these in both orders. */
  abstract double[][] affinities();

  /** The score of a pair without an edge or a shared neighbour is at most this. */
  abstract double bound(int node, double propensity, double bonus, double affinity);

  /** The score of a pair without an edge, whose first node {@code around} is at. */
  abstract double score(NearPairs around, int partner, double affinity);

  abstract boolean readsNeighbours();

  double propensity(int partner) {
    return isSourceSide(partner) ? nodes.out()[partner] : nodes.in()[partner];
  }

  /** What a near pair's neighbours add to its score, beyond the {@link #bound}. */
  double closure(NearPairs around, int place) {
    return 0;
  }

  double bonus(int partner) {
    return 0;
  }

  /** Whether a partner is the source of its pair. */
  final boolean isSourceSide(int partner) {
    return model.kind() == NetworkKind.BIPARTITE && partner < nodes.nodes().sources();
  }

  /** Sets {@code row} to the node's memberships times the affinities. */
  final void affinitiesOf(int node, double[] row) {
    Arrays.fill(row, 0);
    for (int entry = nodes.starts()[node]; entry < nodes.starts()[node + 1]; entry++) {
      ArrayAlgebra.add(row, affinities()[nodes.blocks()[entry]], nodes.shares()[entry]);
    }
  }

  /** The mean of a row over the partner's blocks. */
  final double affinity(double[] row, int partner) {
    int[] blocks = nodes.blocks();
    double[] shares = nodes.shares();
    double sum = 0;
    for (int entry = nodes.starts()[partner], end = nodes.starts()[partner + 1];
        entry < end;
        entry++) {
      sum += shares[entry] * row[blocks[entry]];
    }
    return sum;
  }

  /** The mean of a matrix over the blocks of two nodes. */
  final double mean(double[][] cells, int node, int partner) {
    double sum = 0;
    for (int entry = nodes.starts()[node]; entry < nodes.starts()[node + 1]; entry++) {
      sum += nodes.shares()[entry] * affinity(cells[nodes.blocks()[entry]], partner);
    }
    return sum;
  }

  /** A figure of each connection, by the blocks of both sides; 0 within a side of two. */
  final double[][] cells(ToDoubleFunction<Connection> figure) {
    SideSizes blocks = model.blocks();
    double[][] cells = new double[blocks.total()][blocks.total()];
    for (int q = 0; q < cells.length; q++) {
      for (int l = 0; l < cells.length; l++) {
        if (model.kind() != NetworkKind.BIPARTITE || blocks.sideOf(q) != blocks.sideOf(l)) {
          cells[q][l] = figure.applyAsDouble(model.between(q, l));
        }
      }
    }
    return cells;
  }
}
