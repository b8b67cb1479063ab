package org.gibbsblocks.tables.sbm.edges;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.tables.read.EdgeList;

/** Turns dyads into the distinct edges and unobserved pairs of a kind of network. */
final class PairCollector {
  private final NetworkKind kind;
  private final NodePairs.Builder edges;
  private final NodePairs.Builder unobserved;
  private long pairs;

  PairCollector(EdgeList list, LineLayers layers, NetworkKind kind) {
    this.kind = kind;
    int missing = (int) Arrays.stream(list.weights, 0, list.size()).filter(Double::isNaN).count();
    // An unobserved pair without a layer is a line of each.
    long lines =
        IntStream.range(0, layers.names().count())
            .mapToLong(layer -> layers.size(layer, list))
            .sum();
    edges = new NodePairs.Builder(list.size() - missing);
    unobserved = new NodePairs.Builder(Math.toIntExact(missing + lines - list.size()));
  }

  /** In a {@code mirrored} listing the two directions of a pair are one edge. */
  void add(int layer, DyadIndex dyads, boolean mirrored, Run run) {
    if (layer > 0) {
      edges.nextLayer();
      unobserved.nextLayer();
    }
    dyads.forEach(run, dyad -> add(dyad, dyads, mirrored));
  }

  private void add(DyadIndex.Dyad dyad, DyadIndex dyads, boolean mirrored) {
    DyadIndex.Arc up = dyad.up;
    DyadIndex.Arc down = dyad.down;
    if (kind == NetworkKind.DIRECTED) {
      addArc(dyad.low, dyad.high, up);
      addArc(dyad.high, dyad.low, down);
    } else if (up.unobserved || down.unobserved) {
      add(dyad.low, dyad.high, true, 0);
    } else if (up.listed && down.listed && !mirrored) {
      add(dyad.low, dyad.high, false, dyads.combine(up, down.weight, down.row));
    } else {
      add(dyad.low, dyad.high, false, up.listed ? up.weight : down.weight);
    }
  }

  private void addArc(int source, int target, DyadIndex.Arc arc) {
    if (arc.listed || arc.unobserved) {
      add(source, target, arc.unobserved, arc.weight);
    }
  }

  private void add(int source, int target, boolean hidden, double weight) {
    pairs++;
    if (hidden) {
      unobserved.add(source, target, 0);
    } else if (weight != 0) {
      edges.add(source, target, weight);
    }
  }

  NodePairs edges() {
    return edges.build();
  }

  NodePairs unobserved() {
    return unobserved.build();
  }

  /** The pairs that have a row, with a weight of 0 or none included. */
  long pairs() {
    return pairs;
  }
}
