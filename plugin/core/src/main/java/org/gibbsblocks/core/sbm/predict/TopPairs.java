package org.gibbsblocks.core.sbm.predict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.NodeChunks;
import org.gibbsblocks.core.sbm.model.PairPrediction;

/**
 * The likeliest pairs without an edge, or the least likely edges. A node's near pairs are all
 * scored, and its far ones searched in a {@link PartnerTree}. The result is exact, except that
 * scores within a billionth of each other count as tied.
 */
public final class TopPairs {
  private static final double TIED = 1e-9;
  private static final double BYTES_PER_PAIR = 48;
  private static final int NODES_BETWEEN_REPORTS = 64;
  private static final int STEPS_PER_NODE = 16;
  private static final Comparator<Ranked> BEST_FIRST =
      (one, other) ->
          one.score() != other.score()
              ? Double.compare(other.score(), one.score())
              : one.node() != other.node()
                  ? Integer.compare(one.node(), other.node())
                  : Integer.compare(one.partner(), other.partner());

  private final LinkModel links;
  private final KnownEdges network;
  private final int top;
  private final boolean perNode;
  private final SideSizes sizes;
  private final boolean undirected;

  /** A pair in the list of {@code node}, which is its source unless it is on the target side. */
  public record Ranked(int node, int partner, double score) {}

  /** Offers one node's pairs to a list. It may keep scratch space, as each chunk has its own. */
  private interface Search {
    void offer(int node, Best best);
  }

  /** {@code top} pairs in all, or for each node. */
  public TopPairs(LinkModel links, KnownEdges network, int top, boolean perNode) {
    this.links = links;
    this.network = network;
    this.top = top;
    this.perNode = perNode;
    sizes = links.nodes.nodes();
    undirected = network.kind == NetworkKind.UNDIRECTED;
  }

  /** The best first; lists for each node are in the nodes' order. */
  public List<Ranked> missing(Run run) {
    int last = network.kind.sides() - 1;
    List<PartnerTree> trees =
        IntStream.rangeClosed(0, perNode ? last : 0)
            .mapToObj(side -> new PartnerTree(links, last - side, run))
            .toList();
    run.claim(
        (double) run.threads() * NearPairs.BYTES_PER_NODE * sizes.total(),
        "Searching the pairs",
        "Use fewer threads, or give Java more memory.");
    return collect(() -> new MissingSearch(trees), (double) sizes.total() * sizes.total(), run);
  }

  /** Where every pair has a weight, the least likely are those farthest from the expected one. */
  public List<Ranked> unexpected(Run run) {
    Adjacency edges = network.edges;
    Search search =
        (node, best) -> {
          for (int entry = edges.starts()[node]; entry < edges.starts()[node + 1]; entry++) {
            int partner = edges.neighbours()[entry];
            if (partner >= firstPartner(node)) {
              PairPrediction expected =
                  links.isSourceSide(partner)
                      ? links.predict(partner, node)
                      : links.predict(node, partner);
              best.offer(
                  node,
                  partner,
                  links.model.law().hasZeros()
                      ? -expected.edgeProbability()
                      : Math.abs(edges.value(entry) - expected.expectedWeight()));
            }
          }
        };
    return collect(() -> search, edges.neighbours().length, run);
  }

  /** One list of all pairs takes an undirected pair from its lower node only. */
  private int firstPartner(int node) {
    return undirected && !perNode ? node + 1 : 0;
  }

  private List<Ranked> collect(Supplier<Search> searches, double pairs, Run run) {
    int owners = perNode ? sizes.total() : sizes.sources();
    run.claim(
        BYTES_PER_PAIR * Math.min(pairs, (double) top * (perNode ? owners : 1)),
        "The ranked pairs",
        "Lower the setting top, or give Java more memory.");
    // One list takes one thread: the pairs of the nodes so far prune those of the next.
    NodeChunks chunks =
        NodeChunks.of(
            0,
            owners,
            perNode ? (long) STEPS_PER_NODE * owners + network.edges.neighbours().length : 0);
    List<List<Ranked>> parts = new ArrayList<>(Collections.nCopies(chunks.count(), List.of()));
    AtomicInteger done = new AtomicInteger();
    chunks.forEach(
        run,
        (chunk, from, to) -> {
          Search search = searches.get();
          Best best = new Best(top);
          List<Ranked> found = new ArrayList<>();
          for (int node = from; node < to; node++) {
            if (done.getAndIncrement() % NODES_BETWEEN_REPORTS == 0) {
              run.progress((double) done.get() / owners, "Ranking the pairs");
            }
            search.offer(node, best);
            if (perNode || node == to - 1) {
              best.moveTo(found);
            }
          }
          parts.set(chunk, found);
        });
    return parts.stream().flatMap(List::stream).toList();
  }

  /** The best pairs so far. */
  private static final class Best {
    private final PriorityQueue<Ranked> worstFirst = new PriorityQueue<>(BEST_FIRST.reversed());
    private final int room;
    private double toBeat = Double.NEGATIVE_INFINITY;

    Best(int room) {
      this.room = room;
    }

    void offer(int node, int partner, double score) {
      if (score > toBeat) {
        if (worstFirst.size() == room) {
          worstFirst.remove();
        }
        worstFirst.add(new Ranked(node, partner, score));
        if (worstFirst.size() == room) {
          double worst = worstFirst.element().score();
          toBeat = worst + TIED * Math.abs(worst);
        }
      }
    }

    void moveTo(List<Ranked> list) {
      worstFirst.stream().sorted(BEST_FIRST).forEachOrdered(list::add);
      worstFirst.clear();
      toBeat = Double.NEGATIVE_INFINITY;
    }
  }

  private final class MissingSearch implements Search {
    private final List<PartnerTree> trees;
    private final NearPairs around = new NearPairs(network, sizes.total(), links.readsNeighbours());
    private final double[] row = new double[links.model.blocks().total()];
    private final int[] bestFirst = new int[row.length];
    private double most;

    MissingSearch(List<PartnerTree> trees) {
      this.trees = trees;
    }

    @Override
    public void offer(int node, Best best) {
      around.moveTo(node, firstPartner(node));
      links.affinitiesOf(node, row);
      most = Arrays.stream(row).max().orElseThrow();
      PartnerTree tree = trees.get(sizes.sideOf(node));
      double ceiling = links.bound(node, tree.root.propensity(), tree.root.bonus(), most);
      for (int place = 0; place < around.nearCount(); place++) {
        double closure = links.closure(around, place);
        if (ceiling + closure > best.toBeat) {
          offer(tree, around.near(place), closure, best);
        }
      }
      if (ceiling > best.toBeat) {
        sortBlocks();
        descend(tree, tree.root, best);
      }
    }

    private void offer(PartnerTree tree, int partner, double closure, Best best) {
      int node = around.node();
      if (partner >= firstPartner(node)
          && tree.bound(node, partner, row, most) + closure > best.toBeat) {
        best.offer(node, partner, links.score(around, partner, links.affinity(row, partner)));
      }
    }

    /** By ranks in the sorted row, with equal values side by side. */
    private void sortBlocks() {
      double[] sorted = Arrays.stream(row).map(value -> -value).sorted().toArray();
      CountingSort sort =
          CountingSort.counted(
              row.length, row.length, block -> Arrays.binarySearch(sorted, -row[block]));
      for (int block = 0; block < row.length; block++) {
        bestFirst[sort.place(Arrays.binarySearch(sorted, -row[block]))] = block;
      }
    }

    private void descend(PartnerTree tree, PartnerTree.Branch branch, Best best) {
      if (branch.halves().isEmpty()) {
        for (int place = branch.from(); place < branch.to(); place++) {
          if (around.isFar(tree.nodeAt(place))) {
            offer(tree, tree.nodeAt(place), 0, best);
          }
        }
        return;
      }
      double[] bounds = {bound(branch.halves().get(0)), bound(branch.halves().get(1))};
      int better = bounds[1] > bounds[0] ? 1 : 0;
      for (int turn = 0; turn < 2 && bounds[better ^ turn] > best.toBeat; turn++) {
        descend(tree, branch.halves().get(better ^ turn), best);
      }
    }

    private double bound(PartnerTree.Branch branch) {
      return links.bound(
          around.node(), branch.propensity(), branch.bonus(), branch.affinity(row, bestFirst));
    }
  }
}
