package org.gibbsblocks.core.ising.best;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.gibbsblocks.core.ising.exact.bucket.EliminationTree;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.FrontOrders;
import org.gibbsblocks.core.ising.exact.order.MinimumFillOrder;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.ising.exact.order.SiteFactor;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Run;

/**
 * Bucket elimination with the maximum in place of the sum (Dechter 1999), in time sites x
 * states^width. It notes each site's best state for each entry of its message, and reads these
 * backwards. Where they are too many to keep, it halves the steps and does the first half again.
 */
final class MaxProduct {
  private static final double KEPT_CHOICES = 256e6;
  private static final int BLOCK = 1024;

  /** A better order can't save what it costs to find, below this work for each site. */
  private static final double SMALL_WORK = 2000;

  private static final double MOST_FILL_LOOKUPS = 3e6;

  private final IsingModel model;
  private final EliminationTree tree;
  private final EliminationOrder order;
  private final int states;
  private final double keptChoices;

  private record Message(int[] scope, double[] values) {}

  private record Choices(int[] scope, byte[] best) {}

  MaxProduct(IsingModel model, EliminationTree tree, double keptChoices) {
    this.model = model;
    this.tree = tree;
    this.keptChoices = keptChoices;
    order = tree.order();
    states = model.spins().states();
  }

  /** By the best of a few orders, if that needs no more work than this. */
  static Optional<MaxProduct> within(IsingModel model, double work) {
    Graph graph = model.graph();
    int states = model.spins().states();
    int widest = (int) (Math.log(Math.min(work, Memory.PLANNING_BUDGET / 8.0)) / Math.log(states));
    List<Supplier<Optional<int[]>>> orders =
        List.of(
            () -> Optional.of(FrontOrders.byIndex(graph)),
            () -> graph.placement().map(FrontOrders::byColumn),
            () -> graph.placement().map(FrontOrders::byDiagonal),
            () -> FrontOrders.byNarrowestFront(graph, 0, widest),
            () -> new MinimumFillOrder(graph, widest, 0).order(MOST_FILL_LOOKUPS));
    Optional<MaxProduct> best = Optional.empty();
    for (Supplier<Optional<int[]>> order : orders) {
      double least = best.map(MaxProduct::work).orElse(work);
      if (best.isPresent() && least <= SMALL_WORK * graph.sites()) {
        break;
      }
      Optional<MaxProduct> found =
          order
              .get()
              .flatMap(sites -> EliminationTree.of(new EliminationOrder(graph, sites), states))
              .map(tree -> new MaxProduct(model, tree, KEPT_CHOICES))
              .filter(plan -> plan.work() <= least && plan.bytes() <= Memory.PLANNING_BUDGET);
      best = found.isPresent() ? found : best;
    }
    return best;
  }

  /** The table entries that it visits. */
  double work() {
    return states * tree.entries() * (1 + halvings() / 2);
  }

  private double halvings() {
    return Math.max(0, Math.ceil(Math.log(tree.entries() / keptChoices) / Math.log(2)));
  }

  private double bytes() {
    return 8 * tree.peakEntries() * (2 + halvings())
        + Math.min(tree.entries(), keptChoices)
        + (80.0 + 4 * tree.width()) * order.length();
  }

  int[] solve(Run run) {
    return run.withClaim(
        bytes(),
        BestMapSearch.WORK,
        BestMapSearch.REMEDY,
        () -> {
          int[] best = new int[order.length()];
          settle(0, best.length, new ArrayList<>(), entriesBefore(), best, run);
          return best;
        });
  }

  /** The entries of all messages before each step. */
  private double[] entriesBefore() {
    double[] before = new double[order.length() + 1];
    List<Message> stack = new ArrayList<>();
    for (int step = 0; step < order.length(); step++) {
      int[] scope = Scopes.withoutFirst(scopeOf(step, pop(step, stack)));
      stack.add(new Message(scope, new double[0]));
      before[step + 1] = before[step] + Scopes.size(states, scope.length);
    }
    return before;
  }

  /** Gives the sites of some steps their states, once all later ones have theirs. */
  private void settle(int from, int to, List<Message> stack, double[] before, int[] best, Run run) {
    if (to - from > 1 && before[to] - before[from] > keptChoices) {
      int middle = (from + to) >>> 1;
      List<Message> later = new ArrayList<>(stack);
      for (int step = from; step < middle; step++) {
        eliminate(step, later, run);
      }
      settle(middle, to, later, before, best, run);
      settle(from, middle, stack, before, best, run);
      return;
    }
    Choices[] choices = new Choices[to - from];
    for (int step = from; step < to; step++) {
      choices[step - from] = eliminate(step, stack, run);
    }
    stack.clear();
    for (int step = to - 1; step >= from; step--) {
      Choices own = choices[step - from];
      best[order.site(step)] = own.best[order.index(states, own.scope, 0, best)];
    }
  }

  private List<Message> pop(int step, List<Message> stack) {
    List<Message> top = stack.subList(stack.size() - tree.children()[step], stack.size());
    List<Message> children = List.copyOf(top);
    top.clear();
    return children;
  }

  private int[] scopeOf(int step, List<Message> children) {
    return children.stream().map(Message::scope).reduce(order.scope(step), Scopes::union);
  }

  /** An entry's index has high digits, which number its block, and low ones within that. */
  private Choices eliminate(int step, List<Message> stack, Run run) {
    run.checkCancelled();
    List<Message> children = pop(step, stack);
    int[] scope = Scopes.withoutFirst(scopeOf(step, children));
    int split = Math.max(0, scope.length - (int) (Math.log(BLOCK) / Math.log(states)));
    int[] high = Arrays.copyOf(scope, split);
    int[] low = Arrays.copyOfRange(scope, split, scope.length);
    int[][] starts = indices(high, children);
    int[][] offsets = indices(low, children);
    double[] values = new double[Scopes.size(states, scope.length)];
    byte[] best = new byte[values.length];
    double[] sums = new double[Scopes.size(states, low.length)];
    SiteFactor factor = order.factor(step);
    for (int state = 0; state < states; state++) {
      double[] ofHigh = exponents(factor, state, high, model.sitePotential(factor.site(), state));
      double[] ofLow = exponents(factor, state, low, 0);
      for (int block = 0; block < ofHigh.length; block++) {
        System.arraycopy(ofLow, 0, sums, 0, sums.length);
        for (int child = 0; child < starts.length; child++) {
          double[] table = children.get(child).values;
          add(table, state * (table.length / states) + starts[child][block], offsets[child], sums);
        }
        for (int k = 0, at = block * sums.length; k < sums.length; k++, at++) {
          double sum = sums[k] + ofHigh[block];
          if (state == 0 || sum > values[at]) {
            values[at] = sum;
            best[at] = (byte) state;
          }
        }
      }
    }
    stack.add(new Message(scope, values));
    return new Choices(scope, best);
  }

  private static void add(double[] table, int start, int[] offsets, double[] sums) {
    for (int k = 0; k < sums.length; k++) {
      sums[k] += table[start + offsets[k]];
    }
  }

  private int[][] indices(int[] digits, List<Message> children) {
    return children.stream()
        .map(child -> Scopes.indices(states, digits, child.scope))
        .toArray(int[][]::new);
  }

  /** What a site in this state adds with its neighbours among some digits, for all their states. */
  private double[] exponents(SiteFactor factor, int state, int[] digits, double base) {
    double[] sums = new double[Scopes.size(states, digits.length)];
    sums[0] = base;
    for (int digit = digits.length - 1, filled = 1; digit >= 0; digit--, filled *= states) {
      int at = Arrays.binarySearch(factor.scope(), digits[digit]);
      double coupling = at < 0 ? 0 : model.couplings()[factor.edges()[at - 1]];
      for (int other = states - 1; other >= 0; other--) {
        double pair = coupling * model.spins().pair(state, other);
        for (int k = 0; k < filled; k++) {
          sums[other * filled + k] = sums[k] + pair;
        }
      }
    }
    return sums;
  }
}
