package org.gibbsblocks.core.ising.exact.order;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Graph;

/**
 * The order for bushy graphs: leaves first, and then always the site whose neighbours lack the
 * fewest edges among them (Kjærulff 1990). A site with d neighbours costs about d³.
 */
public final class MinimumFillOrder {
  /** Bounds the memory, at about 200 bytes an edge. */
  private static final int MOST_EDGES = 300_000;

  /** What a move in the queue costs. */
  private static final int QUEUE_LOOKUPS = 16;

  private final Graph graph;
  private final int widest;
  private final int shuffle;
  private final int[] sites;
  private final Map<Integer, Node> core = new HashMap<>();
  private final TreeSet<Node> queue = new TreeSet<>();
  private int steps;
  private long lookups;

  private static final class Node implements Comparable<Node> {
    final int site;
    final int tieBreak;
    final Set<Node> neighbours = new HashSet<>();
    int fill;

    Node(int site, int tieBreak) {
      this.site = site;
      this.tieBreak = tieBreak;
    }

    @Override
    public int compareTo(Node other) {
      return fill != other.fill
          ? Integer.compare(fill, other.fill)
          : Integer.compare(tieBreak, other.tieBreak);
    }
  }

  /** Each attempt breaks ties in its own way. */
  public MinimumFillOrder(Graph graph, int widest, int attempt) {
    this.graph = graph;
    this.widest = widest;
    shuffle = attempt * 0x3C6EF372 + 1;
    sites = new int[graph.sites()];
  }

  /** A measure of the time taken, the same on every machine. */
  public long lookups() {
    return lookups;
  }

  /**
   * Once it gets too wide or out of lookups, the rest follows as it stands. Nothing if it is too
   * large to start on.
   */
  public Optional<int[]> order(double mostLookups) {
    int[] degrees = peelLeaves();
    long ends = IntStream.of(degrees).filter(degree -> degree > 1).asLongStream().sum();
    if (ends > 2 * MOST_EDGES) {
      return Optional.empty();
    }
    for (int edge = 0; edge < graph.edges(); edge++) {
      if (degrees[graph.source(edge)] > 1 && degrees[graph.target(edge)] > 1) {
        node(graph.source(edge)).neighbours.add(node(graph.target(edge)));
        node(graph.target(edge)).neighbours.add(node(graph.source(edge)));
      }
    }
    lookups += graph.sites() + 4 * ends;
    for (Node node : core.values()) {
      if (lookups > mostLookups) {
        return Optional.empty();
      }
      score(node);
    }
    while (!queue.isEmpty()
        && queue.first().neighbours.size() <= widest
        && lookups <= mostLookups) {
      eliminate(Objects.requireNonNull(queue.pollFirst()));
    }
    queue.forEach(node -> sites[steps++] = node.site);
    return Optional.of(sites);
  }

  private int[] peelLeaves() {
    int[] degrees = IntStream.range(0, sites.length).map(graph::degree).toArray();
    for (int site = 0; site < sites.length; site++) {
      if (degrees[site] <= 1) {
        sites[steps++] = site;
      }
    }
    for (int step = 0; step < steps; step++) {
      for (int k = 0; k < graph.degree(sites[step]); k++) {
        int next = graph.neighbour(sites[step], k);
        if (--degrees[next] == 1) {
          sites[steps++] = next;
        }
      }
    }
    return degrees;
  }

  private Node node(int site) {
    return core.computeIfAbsent(site, unused -> new Node(site, site * shuffle));
  }

  private void eliminate(Node node) {
    sites[steps++] = node.site;
    Node[] around = node.neighbours.toArray(new Node[0]);
    for (Node neighbour : around) {
      neighbour.neighbours.remove(node);
    }
    for (int i = 0; i < around.length; i++) {
      for (int j = 0; j < i; j++) {
        if (around[i].neighbours.add(around[j])) {
          around[j].neighbours.add(around[i]);
          noteEdge(around[i].neighbours, around[j].neighbours, node);
        }
      }
    }
    for (Node neighbour : around) {
      score(neighbour);
    }
  }

  /** A new edge lowers the fill of the sites that are next to both of its ends. */
  private void noteEdge(Set<Node> one, Set<Node> other, Node eliminated) {
    Set<Node> fewer = one.size() < other.size() ? one : other;
    lookups += fewer.size();
    for (Node common : fewer) {
      if (common.neighbours.size() <= widest
          && one.contains(common)
          && other.contains(common)
          && !eliminated.neighbours.contains(common)) {
        requeue(common, common.fill - 1);
      }
    }
  }

  private void score(Node node) {
    if (node.neighbours.size() > widest) {
      requeue(node, Integer.MAX_VALUE);
      return;
    }
    Node[] around = node.neighbours.toArray(new Node[0]);
    int fill = 0;
    for (int i = 0; i < around.length; i++) {
      for (int j = 0; j < i; j++) {
        fill += around[i].neighbours.contains(around[j]) ? 0 : 1;
      }
    }
    lookups += around.length * around.length / 2;
    requeue(node, fill);
  }

  private void requeue(Node node, int fill) {
    queue.remove(node);
    node.fill = fill;
    queue.add(node);
    lookups += QUEUE_LOOKUPS;
  }
}
