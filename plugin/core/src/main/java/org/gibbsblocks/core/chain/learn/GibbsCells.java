package org.gibbsblocks.core.chain.learn;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Numbers the potentials of a Gibbs chain that is to be fitted: θ for each position or for all,
 * then a table of pairs for each lag.
 */
record GibbsCells(int states, int thetas, int order, boolean cyclic) {
  int size() {
    return pairs(order + 1);
  }

  /** The first cell of the θ at a position. */
  int singles(int position) {
    return thetas == 1 ? 0 : position * states;
  }

  /** The first cell of the pairs at a lag. */
  int pairs(int lag) {
    return (thetas + (lag - 1) * states) * states;
  }

  /** Where each θ and each Ψ starts, and where the last ends. */
  int[] tables() {
    return IntStream.concat(
            IntStream.range(0, thetas).map(this::singles),
            IntStream.rangeClosed(1, order + 1).map(this::pairs))
        .toArray();
  }

  /** How many lags reach from a position to one in the chain. */
  int lagsAt(int position) {
    return cyclic ? order : Math.min(order, position);
  }

  /** Visits the cells whose potentials make up an edge's. */
  void forEach(int position, int edge, IntConsumer cells) {
    int state = edge % states;
    cells.accept(singles(position) + state);
    for (int lag = 1, rest = edge / states; lag <= lagsAt(position); lag++, rest /= states) {
      cells.accept(pairs(lag) + rest % states * states + state);
    }
  }

  /** How often each cell's states were observed. */
  double[] counts(ObservedSequences data) {
    double[] counts = new double[size()];
    for (int sequence = 0; sequence < data.count(); sequence++) {
      int start = data.starts()[sequence];
      int length = data.length(sequence);
      for (int t = 0; t < length; t++) {
        int state = data.cells()[start + t];
        for (int lag = 0; lag <= lagsAt(t) && state >= 0; lag++) {
          int earlier = data.cells()[start + Math.floorMod(t - lag, length)];
          if (earlier >= 0) {
            int row = lag == 0 ? singles(t) : pairs(lag) + earlier * states;
            counts[row + state] += data.frequencies()[sequence];
          }
        }
      }
    }
    return counts;
  }

  /**
   * The cells that may have a parameter. The others fix what could be added to a θ, or to a row or
   * column of a Ψ, at no cost: a table's first cell, and a spanning forest of its rows and columns.
   */
  int[] candidates(BitSet forbidden, double[] counts, boolean freeEnds) {
    IntStream.Builder cells = IntStream.builder();
    IntStream.Builder forest = IntStream.builder();
    for (int position = 0; position < thetas; position++) {
      allowed(forbidden, counts, singles(position), states).skip(1).forEach(cells);
    }
    for (int lag = 1; lag <= order; lag++) {
      int first = pairs(lag);
      int[] tree = IntStream.range(0, 2 * states).toArray();
      for (int cell : allowed(forbidden, counts, first, states * states).toArray()) {
        int row = tree[(cell - first) / states];
        int column = tree[states + (cell - first) % states];
        (row == column ? cells : forest).add(cell);
        Arrays.setAll(tree, i -> tree[i] == row ? column : tree[i]);
      }
    }
    return IntStream.concat(cells.build(), forest.build().skip(freeEnds ? 1 : size())).toArray();
  }

  /** Those that were never seen come last: held at 0, they could not vanish. */
  private static IntStream allowed(BitSet forbidden, double[] counts, int first, int count) {
    return IntStream.concat(
        IntStream.range(first, first + count).filter(cell -> counts[cell] > 0),
        IntStream.range(first, first + count)
            .filter(cell -> counts[cell] == 0 && !forbidden.get(cell)));
  }
}
