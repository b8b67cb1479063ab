package org.gibbsblocks.core.ising.exact.frontier;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * An order taken with one table, whose scope is the front: the next site, and the sites to come
 * that have a neighbour behind them.
 */
public final class Front {
  /** Doubles reach from e^-708 to e^709; the rest is room for the statistics and for rounding. */
  private static final double LARGEST_LOG = 600;

  private static final int MOST_STEP_ROWS = 1 << 12;

  private final EliminationOrder order;
  private final int states;
  private final int[] joins;
  private final byte[] widths;
  private int width;
  private int stepDigits;
  private double entries;

  private Front(EliminationOrder order, int states) {
    this.order = order;
    this.states = states;
    joins = new int[order.length()];
    widths = new byte[order.length()];
  }

  /** Nothing where the front or a site's factor gets too wide, or there is no site. */
  public static Optional<Front> of(EliminationOrder order, int states) {
    return Optional.of(new Front(order, states)).filter(Front::measure);
  }

  private boolean measure() {
    Graph graph = order.graph();
    int widest = Scopes.widest(states);
    double[] sizes =
        IntStream.rangeClosed(0, widest).mapToDouble(w -> Math.pow(states, w)).toArray();
    Arrays.setAll(joins, step -> step - 1);
    int current = 1;
    for (int step = 0; step < joins.length; step++) {
      widths[step] = (byte) current;
      width = Math.max(width, current);
      entries += sizes[current--];
      int touched = 0;
      int before = current;
      for (int k = 0; k < graph.degree(order.site(step)); k++) {
        int other = order.step(graph.neighbour(order.site(step), k));
        touched += other > step ? 1 : 0;
        if (joins[other] > step) {
          joins[other] = step;
          current++;
        }
      }
      if (step + 1 < joins.length && joins[step + 1] == step) {
        touched += graph.edgeBetween(order.site(step), order.site(step + 1)) < 0 ? 1 : 0;
        current++;
      }
      stepDigits = Math.max(stepDigits, current > before ? touched : touched + 1);
      if (current > widest) {
        return false;
      }
    }
    return joins.length > 0 && Math.pow(states, stepDigits) <= MOST_STEP_ROWS;
  }

  public EliminationOrder order() {
    return order;
  }

  public int states() {
    return states;
  }

  public int steps() {
    return joins.length;
  }

  public int width() {
    return width;
  }

  /** The width before a step. */
  int width(int step) {
    return widths[step];
  }

  /** The most sites that one step touches in the front before or after it. */
  int stepDigits() {
    return stepDigits;
  }

  /** The sizes of the tables before all steps, added up. */
  public double entries() {
    return entries;
  }

  /** Whether a site that is still to come, named by its step, is in the front before a step. */
  boolean holds(int site, int step) {
    return joins[site] < step;
  }

  /** The front before a step. */
  public int[] scope(int step) {
    return IntStream.range(step, steps()).filter(site -> holds(site, step)).toArray();
  }

  /** The sites that a step works on: those of its factor, and the next if that brings it in. */
  int[] touched(int step, int[] factorScope) {
    boolean bringsNext = step + 1 < steps() && !holds(step + 1, step);
    return bringsNext ? Scopes.union(factorScope, new int[] {step + 1}) : factorScope;
  }

  /**
   * The range test: whether scaled doubles lose nothing. Two entries of a table differ by no more
   * than the edges that cross the front allow, and between rescalings the first entry drifts by no
   * more than the edges into the sites summed out. Fields of any size do neither.
   *
   * @param mostSteps between two rescalings
   */
  public boolean isInRange(IsingModel model, int mostSteps) {
    Graph graph = order.graph();
    double span = model.spins().largestPair() - model.spins().pair(0, 1);
    double[] recent = new double[mostSteps];
    double crossing = 0;
    double drift = 0;
    for (int step = 0; step < steps(); step++) {
      int site = order.site(step);
      double behind = 0;
      double ahead = 0;
      for (int k = 0; k < graph.degree(site); k++) {
        double range = span * Math.abs(model.couplings()[graph.edge(site, k)]);
        boolean isAhead = order.step(graph.neighbour(site, k)) > step;
        ahead += isAhead ? range : 0;
        behind += isAhead ? 0 : range;
      }
      drift += behind - recent[step % mostSteps];
      recent[step % mostSteps] = behind;
      if (crossing + ahead + drift + mostSteps * Math.log(states) > LARGEST_LOG) {
        return false;
      }
      crossing += ahead - behind;
    }
    return true;
  }
}
