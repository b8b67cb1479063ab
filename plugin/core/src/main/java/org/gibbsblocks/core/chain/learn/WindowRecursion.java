package org.gibbsblocks.core.chain.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * The forward-backward recursion (Baum et al. 1970) over a {@link UnobservedStretch}, in scaled
 * doubles.
 *
 * <p>A window holds the last few states as digits, the newest lowest, and an edge is a window with
 * the next state. A node is a window and, on a ring, the window that the ring must return to. A
 * position costs a product for each node and state.
 */
final class WindowRecursion {
  private static final double MOST_WORK = 2e10;

  private final int states;
  private final int windows;
  private final int nodes;
  private final double[] futures;
  private final double[] scales;
  private final Run run;

  /** The weight of an edge that ends at a position. */
  interface Weights {
    double of(int position, int edge);
  }

  /** Takes the law of the edges, a position at a time. */
  interface Visitor {
    void edge(int position, int edge, int from, int to, double probability);

    /** Before the first position and after each, with the probability of each node. */
    default void between(double[] law) {}
  }

  /**
   * Makes room for the longest of the stretches.
   *
   * @param workPerEdge what the visitor adds, for refusing a pass that would take too long
   */
  WindowRecursion(
      int states, int order, List<UnobservedStretch> stretches, int workPerEdge, Run run) {
    this.states = states;
    this.run = run;
    windows = (int) Math.pow(states, order);
    double rows =
        stretches.stream().anyMatch(one -> one.window() == UnobservedStretch.RING) ? windows : 1;
    int longest = stretches.stream().mapToInt(one -> one.cells().length).max().orElse(0);
    double work = 0;
    for (UnobservedStretch stretch : stretches) {
      long gaps = Arrays.stream(stretch.cells()).filter(cell -> cell < 0).count();
      work += rows * windows * (stretch.cells().length + (double) gaps * states * workPerEdge);
    }
    String remedy = "Use a lower order, or fewer states.";
    if (work > MOST_WORK || rows * windows * (longest + 1.0) > Integer.MAX_VALUE - 8) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "Each step of this fit would take %.1e operations, too many. %s",
              work,
              remedy));
    }
    run.claim(8 * (rows * windows + 1) * (longest + 3), "Summing over the unknown states", remedy);
    nodes = (int) (rows * windows);
    futures = new double[nodes * (longest + 1)];
    scales = new double[longest];
  }

  int nodes() {
    return nodes;
  }

  /** The log of the total weight of the paths that agree with the stretch. */
  double logWeight(UnobservedStretch stretch, Weights weights) {
    int length = stretch.cells().length;
    boolean ring = stretch.window() == UnobservedStretch.RING;
    for (int node = 0; node < nodes; node++) {
      futures[length * nodes + node] = !ring || node / windows == node % windows ? 1 : 0;
    }
    // The logs of a million scales would each be rounded.
    double product = 1;
    long exponent = 0;
    for (int t = length - 1; t >= 0; t--) {
      run.checkCancelled();
      scales[t] = stepBack(stretch, t, weights);
      if (!(scales[t] > 0)) {
        return Double.NEGATIVE_INFINITY;
      }
      product *= scales[t];
      exponent += Math.getExponent(product);
      product = Math.scalb(product, -Math.getExponent(product));
    }
    return Math.log(product * Arrays.stream(start(stretch)).sum()) + exponent * Math.log(2);
  }

  private double stepBack(UnobservedStretch stretch, int t, Weights weights) {
    int cell = stretch.cells()[t];
    int position = stretch.position() + t;
    // Near the start of an open chain, the higher digits of a window stand for no state.
    double live =
        stretch.window() == UnobservedStretch.RING || position > 24
            ? nodes
            : Math.pow(states, position);
    double total = 0;
    for (int node = 0; node < nodes; node++) {
      int window = node % windows;
      int next = (t + 1) * nodes + node - window + window * states % windows;
      double sum = 0;
      for (int z = Math.max(0, cell), last = cell < 0 ? states - 1 : cell;
          z <= last && node < live;
          z++) {
        sum += weights.of(position, window * states + z) * futures[next + z % windows];
      }
      futures[t * nodes + node] = sum;
      total += sum;
    }
    for (int node = 0; node < nodes; node++) {
      futures[t * nodes + node] /= total;
    }
    return total;
  }

  private double[] start(UnobservedStretch stretch) {
    double[] start = new double[nodes];
    for (int node = 0; node < nodes; node++) {
      boolean ring = stretch.window() == UnobservedStretch.RING;
      boolean allowed = ring ? node / windows == node % windows : node == stretch.window();
      start[node] = allowed ? futures[node] : 0;
    }
    return start;
  }

  /** As {@link #logWeight}, and visits the edges that can occur. */
  double visit(UnobservedStretch stretch, Weights weights, Visitor visitor) {
    double logWeight = logWeight(stretch, weights);
    if (!Double.isFinite(logWeight)) {
      return logWeight;
    }
    double[] law = start(stretch);
    double total = Arrays.stream(law).sum();
    for (int node = 0; node < nodes; node++) {
      law[node] /= total;
    }
    visitor.between(law);
    for (int t = 0; t < stretch.cells().length; t++) {
      run.checkCancelled();
      law = stepForward(stretch, t, law, weights, visitor);
      visitor.between(law);
    }
    return logWeight;
  }

  private double[] stepForward(
      UnobservedStretch stretch, int t, double[] law, Weights weights, Visitor visitor) {
    int cell = stretch.cells()[t];
    int position = stretch.position() + t;
    double[] next = new double[nodes];
    for (int node = 0; node < nodes; node++) {
      int window = node % windows;
      double future = futures[t * nodes + node] * scales[t];
      for (int z = Math.max(0, cell), last = cell < 0 ? states - 1 : cell;
          z <= last && law[node] > 0;
          z++) {
        int edge = window * states + z;
        int to = node - window + edge % windows;
        double share = weights.of(position, edge) * futures[(t + 1) * nodes + to] / future;
        if (share > 0) {
          next[to] += law[node] * share;
          visitor.edge(position, edge, node, to, law[node] * share);
        }
      }
    }
    return next;
  }
}
