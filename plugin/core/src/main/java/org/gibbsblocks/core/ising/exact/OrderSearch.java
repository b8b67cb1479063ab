package org.gibbsblocks.core.ising.exact;

import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.exact.bucket.BucketElimination;
import org.gibbsblocks.core.ising.exact.bucket.EliminationTree;
import org.gibbsblocks.core.ising.exact.elimination.Eliminator;
import org.gibbsblocks.core.ising.exact.frontier.Front;
import org.gibbsblocks.core.ising.exact.frontier.FrontElimination;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.FrontOrders;
import org.gibbsblocks.core.ising.exact.order.MinimumFillOrder;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.ising.exact.walsh.WalshBackEnd;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Placement;
import org.gibbsblocks.core.ising.model.Spins;
import org.jspecify.annotations.Nullable;

/**
 * Tries one ordering heuristic after another, since none is good on every graph, for as long as the
 * search costs less than the elimination that it has found. Time is counted, never measured.
 */
final class OrderSearch {
  private static final double LONGEST_SECONDS = 0.4;
  private static final double FIRST_FILL_SECONDS = 0.6;
  private static final double LOOKUP_SECONDS = 4e-8;
  private static final double STEP_SECONDS = 3e-7;
  private static final int MOST_ATTEMPTS = 40;

  /** An elimination this quick for each site can't be bettered by much. */
  private static final double QUICK_SITE_SECONDS = 1.5e-6;

  private final Graph graph;
  private final int states;
  private final int widest;
  private final double rival;
  private @Nullable BucketElimination buckets;
  private @Nullable FrontElimination sweep;
  private double spent;

  OrderSearch(Graph graph, Spins spins) {
    this.graph = graph;
    states = spins.states();
    rival =
        WalshBackEnd.suits(graph, spins) ? WalshBackEnd.seconds(graph) : Double.POSITIVE_INFINITY;
    widest = Scopes.widest(states);
    Optional<Placement> full = graph.placement().filter(Placement::isFull);
    if (full.isPresent()) {
      searchRectangle(full.get());
    } else if (graph.edges() == graph.sites() * (graph.sites() - 1L) / 2) {
      consider(FrontOrders.byIndex(graph));
    } else {
      search();
    }
  }

  /** The best way in logarithms that was found. */
  Optional<BucketElimination> buckets() {
    return Optional.ofNullable(buckets);
  }

  /** The best way in scaled doubles that was found. */
  Optional<FrontElimination> sweep() {
    return Optional.ofNullable(sweep);
  }

  /** For a message, where no order was found. */
  int leastWidth() {
    long side =
        graph
            .placement()
            .filter(Placement::isFull)
            .map(p -> Math.min(p.shape().rows(), p.shape().columns()))
            .orElse(0L);
    return (int) Math.max(side, widest + 1);
  }

  private void searchRectangle(Placement placement) {
    long rows = placement.shape().rows();
    long columns = placement.shape().columns();
    if (Math.min(rows, columns) > widest) {
      return;
    }
    // A front across a ring is twice as wide, so the longer side may still be the better one.
    if (columns <= 2 * rows) {
      consider(FrontOrders.byIndex(graph));
    }
    if (rows <= 2 * columns) {
      consider(FrontOrders.byColumn(placement));
    }
    if (isWorthIt() && Math.max(rows, columns) < 20 * Math.min(rows, columns)) {
      consider(FrontOrders.byDiagonal(placement));
    }
  }

  private void search() {
    consider(FrontOrders.byIndex(graph));
    graph
        .placement()
        .filter(unused -> isWorthIt())
        .map(FrontOrders::byColumn)
        .ifPresent(this::consider);
    graph
        .placement()
        .filter(unused -> isWorthIt())
        .map(FrontOrders::byDiagonal)
        .ifPresent(this::consider);
    for (int attempt = 0; attempt < MOST_ATTEMPTS && isWorthIt(); attempt++) {
      if (attempt > 0 && spent > LONGEST_SECONDS) {
        return;
      }
      int origin = (int) (attempt * 0x9E3779B1L % graph.sites());
      FrontOrders.byNarrowestFront(graph, origin, widest).ifPresent(this::consider);
      if (isWorthIt()) {
        // Half of the widest scope is past any heap, and the search slows with its cube.
        MinimumFillOrder fill = new MinimumFillOrder(graph, widest / 2 + 1, attempt);
        double seconds = attempt == 0 ? FIRST_FILL_SECONDS : LONGEST_SECONDS - spent;
        fill.order(Math.min(seconds, best()) / LOOKUP_SECONDS).ifPresent(this::consider);
        spent += LOOKUP_SECONDS * (fill.lookups() + graph.edges());
      }
    }
  }

  private boolean isWorthIt() {
    return best() > Math.max(2 * spent, QUICK_SITE_SECONDS * graph.sites());
  }

  private double best() {
    return Stream.<Eliminator>concat(buckets().stream(), sweep().stream())
        .mapToDouble(eliminator -> eliminator.logZCost().seconds())
        .reduce(rival, Math::min);
  }

  private void consider(int[] sites) {
    spent += STEP_SECONDS * sites.length;
    EliminationOrder order = new EliminationOrder(graph, sites);
    EliminationTree.of(order, states)
        .map(tree -> new BucketElimination(tree, states))
        .filter(found -> isBetter(found, buckets))
        .ifPresent(found -> buckets = found);
    Front.of(order, states)
        .map(FrontElimination::new)
        .filter(found -> isBetter(found, sweep))
        .ifPresent(found -> sweep = found);
  }

  private static boolean isBetter(Eliminator found, @Nullable Eliminator known) {
    return known == null || found.logZCost().compareTo(known.logZCost()) < 0;
  }
}
