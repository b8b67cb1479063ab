package org.gibbsblocks.core.sbm.predict;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.model.Memberships;

/**
 * A k-d tree over one side's nodes, by memberships, propensity and bonus. Each branch knows the
 * largest of each, which bounds the score of its nodes for a search by branch and bound (Ram and
 * Gray, KDD 2012). It is built in time nodes × log² nodes.
 */
final class PartnerTree {
  private static final int LEAF = 16;

  private final LinkModel links;
  private final Memberships nodes;
  private final int[] order;
  private final int[] likeliest;

  /** Side by side, for one cache miss a node: its propensity, bonus, likeliest block and share. */
  private final double[] outlines;

  final Branch root;

  /**
   * The nodes at the places {@code from} to {@code to - 1}.
   *
   * @param caps the largest membership in each block
   * @param halves empty for a leaf
   */
  record Branch(
      int from, int to, double[] caps, double propensity, double bonus, List<Branch> halves) {
    /**
     * The largest mean of a row that memberships under the caps can give; its best blocks first.
     */
    double affinity(double[] row, int[] bestFirst) {
      double sum = 0;
      double left = 1;
      for (int at = 0; at < bestFirst.length && left > 0; at++) {
        double share = Math.min(left, caps[bestFirst[at]]);
        sum += share * row[bestFirst[at]];
        left -= share;
      }
      return sum;
    }
  }

  PartnerTree(LinkModel links, int side, Run run) {
    this.links = links;
    nodes = links.nodes;
    int first = nodes.nodes().first(side);
    int size = nodes.nodes().on(side);
    int blocks = links.model.blocks().total();
    run.claim(
        (4.0 * size / LEAF + 2 * blocks) * (8.0 * blocks + 96) + 88.0 * nodes.nodes().total(),
        "Indexing the nodes",
        "Use fewer nodes or blocks, or give Java more memory.");
    order = IntStream.range(first, first + size).toArray();
    likeliest = IntStream.range(0, first + size).map(this::likeliestBlock).toArray();
    outlines = new double[4 * (first + size)];
    for (int node : order) {
      outlines[4 * node] = links.propensity(node);
      outlines[4 * node + 1] = links.bonus(node);
      outlines[4 * node + 2] = likeliest[node];
      outlines[4 * node + 3] = share(node, likeliest[node]);
    }
    sort(0, size, node -> likeliest[node]);
    root = branch(0, size, run);
  }

  int nodeAt(int place) {
    return order[place];
  }

  /** {@link LinkModel#bound} of one partner, for a node's affinities and the largest of them. */
  double bound(int node, int partner, double[] row, double most) {
    int at = 4 * partner;
    double share = outlines[at + 3];
    return links.bound(
        node,
        outlines[at],
        outlines[at + 1],
        share * row[(int) outlines[at + 2]] + (1 - share) * most);
  }

  private Branch branch(int from, int to, Run run) {
    run.checkCancelled();
    double[] caps = new double[links.model.blocks().total()];
    double propensity = 0;
    double bonus = Double.NEGATIVE_INFINITY;
    for (int place = from; place < to; place++) {
      int node = order[place];
      propensity = Math.max(propensity, outlines[4 * node]);
      bonus = Math.max(bonus, outlines[4 * node + 1]);
      for (int entry = nodes.starts()[node]; entry < nodes.starts()[node + 1]; entry++) {
        caps[nodes.blocks()[entry]] = Math.max(caps[nodes.blocks()[entry]], nodes.shares()[entry]);
      }
    }
    if (to - from <= LEAF) {
      return new Branch(from, to, caps, propensity, bonus, List.of());
    }
    int middle = (from + to) / 2;
    if (likeliest[order[from]] == likeliest[order[to - 1]]) {
      sort(from, to, widest(from, to, caps, propensity));
    } else {
      middle = borderNear(middle, from, to);
    }
    return new Branch(
        from,
        to,
        caps,
        propensity,
        bonus,
        List.of(branch(from, middle, run), branch(middle, to, run)));
  }

  /** The nearest place where another block begins. */
  private int borderNear(int middle, int from, int to) {
    for (int step = 0; ; step = step > 0 ? -step : 1 - step) {
      int place = middle + step;
      if (place > from && place < to && likeliest[order[place]] != likeliest[order[place - 1]]) {
        return place;
      }
    }
  }

  /** The coordinate in which the nodes differ most. */
  private IntToDoubleFunction widest(int from, int to, double[] caps, double propensity) {
    int own = likeliest[order[from]];
    int rival =
        IntStream.range(0, caps.length)
            .reduce(
                own,
                (best, block) ->
                    block != own && (best == own || caps[block] > caps[best]) ? block : best);
    List<IntToDoubleFunction> coordinates =
        List.of(
            node -> outlines[4 * node + 3],
            node -> share(node, rival),
            node -> propensity > 0 ? outlines[4 * node] / propensity : 0,
            node -> outlines[4 * node + 1]);
    return Collections.max(
        coordinates,
        Comparator.comparingDouble(
            coordinate -> {
              DoubleSummaryStatistics all =
                  Arrays.stream(order, from, to).mapToDouble(coordinate).summaryStatistics();
              return all.getMax() - all.getMin();
            }));
  }

  private void sort(int from, int to, IntToDoubleFunction key) {
    // The order need not be exact, so a key's leading bits and the node fit one long.
    long[] keyed = new long[to - from];
    for (int at = 0; at < keyed.length; at++) {
      int bits = Float.floatToIntBits((float) key.applyAsDouble(order[from + at]));
      keyed[at] =
          (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << Integer.SIZE | order[from + at];
    }
    Arrays.sort(keyed);
    for (int at = 0; at < keyed.length; at++) {
      order[from + at] = (int) keyed[at];
    }
  }

  private double share(int node, int block) {
    for (int entry = nodes.starts()[node]; entry < nodes.starts()[node + 1]; entry++) {
      if (nodes.blocks()[entry] == block) {
        return nodes.shares()[entry];
      }
    }
    return 0;
  }

  private int likeliestBlock(int node) {
    int best = nodes.starts()[node];
    for (int entry = best + 1; entry < nodes.starts()[node + 1]; entry++) {
      best = nodes.shares()[entry] > nodes.shares()[best] ? entry : best;
    }
    return nodes.blocks()[best];
  }
}
