package org.gibbsblocks.core.ising.best;

import java.util.Arrays;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.PlusMinusForm;
import org.gibbsblocks.core.run.Run;

/**
 * The best spins -1/+1 under couplings of 0 or more are a minimum cut (Greig, Porteous and Seheult
 * 1989). The flow is found with a search tree from each terminal (Boykov and Kolmogorov 2004), in
 * about linear time on maps.
 */
final class MinimumCut {
  private static final int ROOT = -1;
  private static final int ORPHAN = -2;

  private final Graph graph;

  /** What can still flow from the source to a site or, below 0, from the site to the sink. */
  private final double[] terminal;

  /** Twice an edge: from its source, and then from its target. */
  private final double[] room;

  /** +1 in the source's tree, -1 in the sink's, 0 in neither. */
  private final byte[] tree;

  /** The edge towards a site's terminal. */
  private final int[] parent;

  /** A site's depth in its tree was right when the paths were as many as its stamp. */
  private final int[] depth;

  private final int[] stamp;
  private final SiteQueue active;
  private final SiteQueue orphans;
  private int paths;

  private MinimumCut(Graph graph, double[] fields, double[] couplings) {
    this.graph = graph;
    terminal = fields.clone();
    room = new double[2 * couplings.length];
    Arrays.setAll(room, arc -> couplings[arc / 2]);
    tree = new byte[fields.length];
    parent = new int[fields.length];
    depth = new int[fields.length];
    stamp = new int[fields.length];
    active = new SiteQueue(fields.length);
    orphans = new SiteQueue(fields.length);
    for (int site = 0; site < fields.length; site++) {
      tree[site] = (byte) Math.signum(fields[site]);
      parent[site] = ROOT;
      active.add(site);
    }
  }

  /** State 1 for the spin +1, which a site takes only where that gains something. */
  static int[] of(Graph graph, double[] fields, double[] couplings, Run run) {
    MinimumCut cut = new MinimumCut(graph, fields, couplings);
    for (int turn = 0; !cut.active.isEmpty(); turn++) {
      if (turn % 1024 == 0) {
        run.checkCancelled();
      }
      cut.growFrom(cut.active.remove());
    }
    int[] states = new int[fields.length];
    Arrays.setAll(states, site -> cut.tree[site] > 0 ? 1 : 0);
    return states;
  }

  /**
   * For a connected model of two states in which turning some spins makes all couplings positive.
   */
  static Optional<int[]> ofUnfrustrated(IsingModel connected, Run run) {
    if (connected.spins().states() != 2) {
      return Optional.empty();
    }
    IsingModel model = PlusMinusForm.of(connected).model();
    Graph graph = model.graph();
    int[] turned = new int[graph.sites()];
    new BreadthFirstSearch(graph)
        .from(
            0,
            (site, edge, next) -> {
              turned[next] = turned[site] ^ (model.couplings()[edge] < 0 ? 1 : 0);
              return true;
            });
    double[] couplings = new double[graph.edges()];
    for (int edge = 0; edge < couplings.length; edge++) {
      int sign = turned[graph.source(edge)] == turned[graph.target(edge)] ? 1 : -1;
      couplings[edge] = sign * model.couplings()[edge];
      if (couplings[edge] < 0) {
        return Optional.empty();
      }
    }
    double[] fields = new double[turned.length];
    Arrays.setAll(fields, site -> (1 - 2 * turned[site]) * model.fields()[site]);
    int[] states = of(graph, fields, couplings, run);
    Arrays.setAll(states, site -> states[site] ^ turned[site]);
    return Optional.of(states);
  }

  /** The arc that flow takes along an edge if {@code near} is the end nearer to the terminal. */
  private int arc(int edge, int near, int side) {
    return 2 * edge + ((graph.source(edge) == near) == (side > 0) ? 0 : 1);
  }

  private void growFrom(int site) {
    for (int k = 0; k < graph.degree(site) && tree[site] != 0; k++) {
      int edge = graph.edge(site, k);
      int next = graph.across(edge, site);
      int arc = arc(edge, site, tree[site]);
      if (room[arc] > 0 && tree[next] == 0) {
        tree[next] = tree[site];
        attach(next, edge, site);
        active.add(next);
      } else if (room[arc] > 0 && tree[next] != tree[site]) {
        augment(arc, site, next);
        // The same edge may carry more.
        k--;
      } else if (room[arc] > 0 && stamp[next] <= stamp[site] && depth[next] > depth[site] + 1) {
        attach(next, edge, site);
      }
    }
  }

  private void attach(int child, int edge, int site) {
    parent[child] = edge;
    depth[child] = depth[site] + 1;
    stamp[child] = stamp[site];
  }

  private void augment(int bridge, int one, int other) {
    double flow = Math.min(room[bridge], Math.min(narrowest(one), narrowest(other)));
    room[bridge] -= flow;
    room[bridge ^ 1] += flow;
    push(one, flow);
    push(other, flow);
    paths++;
    while (!orphans.isEmpty()) {
      adopt(orphans.remove());
    }
  }

  private double narrowest(int from) {
    double least = Double.POSITIVE_INFINITY;
    int site = from;
    while (parent[site] != ROOT) {
      int up = graph.across(parent[site], site);
      least = Math.min(least, room[arc(parent[site], up, tree[site])]);
      site = up;
    }
    return Math.min(least, Math.abs(terminal[site]));
  }

  private void push(int from, double flow) {
    int site = from;
    while (parent[site] != ROOT) {
      int up = graph.across(parent[site], site);
      int arc = arc(parent[site], up, tree[site]);
      room[arc] -= flow;
      room[arc ^ 1] += flow;
      if (room[arc] == 0) {
        orphan(site);
      }
      site = up;
    }
    terminal[site] -= tree[site] * flow;
    if (terminal[site] == 0) {
      orphan(site);
    }
  }

  private void orphan(int site) {
    parent[site] = ORPHAN;
    orphans.add(site);
  }

  /** Gives a site the parent that is nearest to the terminal, or takes it out of its tree. */
  private void adopt(int site) {
    int side = tree[site];
    int best = -1;
    int least = Integer.MAX_VALUE;
    for (int k = 0; k < graph.degree(site); k++) {
      int edge = graph.edge(site, k);
      int next = graph.across(edge, site);
      if (tree[next] == side && room[arc(edge, next, side)] > 0) {
        int distance = checkedDepth(next);
        if (distance < least) {
          least = distance;
          best = edge;
        }
      }
    }
    if (best >= 0) {
      attach(site, best, graph.across(best, site));
      return;
    }
    tree[site] = 0;
    for (int k = 0; k < graph.degree(site); k++) {
      int edge = graph.edge(site, k);
      int next = graph.across(edge, site);
      if (tree[next] == side && room[arc(edge, next, side)] > 0) {
        active.add(next);
      }
      if (tree[next] == side && parent[next] == edge) {
        orphan(next);
      }
    }
  }

  /** A site's depth, noted all along its path; the largest int where that ends in an orphan. */
  private int checkedDepth(int from) {
    int steps = 0;
    int top = from;
    for (; stamp[top] != paths && parent[top] >= 0; steps++) {
      top = graph.across(parent[top], top);
    }
    if (parent[top] == ORPHAN) {
      return Integer.MAX_VALUE;
    }
    stamp[top] = paths;
    for (int site = from; site != top; site = graph.across(parent[site], site)) {
      stamp[site] = paths;
      depth[site] = depth[top] + steps--;
    }
    return depth[from];
  }

  /** First in, first out, and each site at most once. */
  private static final class SiteQueue {
    private final int[] ring;
    private final boolean[] present;
    private int head;
    private int size;

    SiteQueue(int sites) {
      ring = new int[sites];
      present = new boolean[sites];
    }

    boolean isEmpty() {
      return size == 0;
    }

    void add(int site) {
      if (!present[site]) {
        present[site] = true;
        ring[(head + size++) % ring.length] = site;
      }
    }

    int remove() {
      int site = ring[head];
      present[site] = false;
      head = (head + 1) % ring.length;
      size--;
      return site;
    }
  }
}
