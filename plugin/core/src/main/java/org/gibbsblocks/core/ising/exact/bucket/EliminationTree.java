package org.gibbsblocks.core.ising.exact.bucket;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.Scopes;

/**
 * The elimination tree of an order: summing out a site leaves a message, which goes to the first
 * site of its scope. The steps are rearranged so that the waiting messages form a stack.
 *
 * @param children how many messages each step takes from the stack
 * @param entries the sum of the sizes of all messages
 * @param work the same, with each message counted again for every child of its step
 * @param peakEntries the most entries on the stack
 * @param depth the most messages on the stack
 */
public record EliminationTree(
    EliminationOrder order,
    int[] children,
    int width,
    double entries,
    double work,
    double peakEntries,
    int depth) {

  /** Nothing where a message would be wider than {@link Scopes#widest}. */
  public static Optional<EliminationTree> of(EliminationOrder order, int states) {
    int length = order.length();
    int widest = Scopes.widest(states);
    int[] parents = new int[length];
    byte[] widths = new byte[length];
    int[][] received = new int[length][];
    Arrays.fill(received, Scopes.EMPTY);
    for (int step = 0; step < length; step++) {
      int[] scope = Scopes.withoutFirst(Scopes.union(received[step], order.scope(step)));
      if (scope.length > widest) {
        return Optional.empty();
      }
      received[step] = Scopes.EMPTY;
      widths[step] = (byte) scope.length;
      parents[step] = scope.length == 0 ? length : scope[0];
      if (scope.length > 0) {
        received[scope[0]] = Scopes.union(received[scope[0]], scope);
      }
    }
    return Optional.of(stacked(order, parents, widths, states));
  }

  private static EliminationTree stacked(
      EliminationOrder order, int[] parents, byte[] widths, int states) {
    int length = order.length();
    int[] steps = postorder(parents);
    int[] children = new int[length + 1];
    for (int parent : parents) {
      children[parent]++;
    }
    double[] sizes =
        IntStream.rangeClosed(0, Scopes.widest(states))
            .mapToDouble(width -> Math.pow(states, width))
            .toArray();
    double[] stacked = new double[length + 1];
    int width = 0;
    int height = 0;
    int depth = 0;
    double entries = 0;
    double work = 0;
    double peak = 0;
    for (int step : steps) {
      double size = sizes[widths[step]];
      width = Math.max(width, widths[step]);
      entries += size;
      work += size * (1 + children[step]);
      height -= children[step];
      if (widths[step] > 0) {
        stacked[height + 1] = stacked[height] + size;
        peak = Math.max(peak, stacked[++height]);
        depth = Math.max(depth, height);
      }
    }
    EliminationOrder stackOrder =
        new EliminationOrder(order.graph(), Arrays.stream(steps).map(order::site).toArray());
    int[] counts = Arrays.stream(steps).map(step -> children[step]).toArray();
    return new EliminationTree(stackOrder, counts, width, entries, work, peak, depth);
  }

  /** The steps with each subtree in one run that ends at its root. */
  private static int[] postorder(int[] parents) {
    int length = parents.length;
    int[] below = new int[length + 1];
    for (int step = 0; step < length; step++) {
      below[parents[step]] += below[step] + 1;
    }
    int[] end = new int[length + 1];
    end[length] = length;
    int[] steps = new int[length];
    for (int step = length - 1; step >= 0; step--) {
      end[step] = end[parents[step]] - 1;
      steps[end[step]] = step;
      end[parents[step]] -= below[step] + 1;
    }
    return steps;
  }
}
