package org.gibbsblocks.core.ising.exact.strip;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.MomentsRequest;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.ising.exact.elimination.ProgressMeter;
import org.gibbsblocks.core.ising.exact.frontier.ForwardRecursion;
import org.gibbsblocks.core.ising.exact.frontier.ForwardRecursion.Table;
import org.gibbsblocks.core.ising.exact.frontier.Front;
import org.gibbsblocks.core.ising.exact.frontier.FrontElimination;
import org.gibbsblocks.core.ising.exact.frontier.TaylorWeights;
import org.gibbsblocks.core.ising.exact.frontier.TilePool;
import org.gibbsblocks.core.ising.exact.frontier.Tiling;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.FrontOrders;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Placement;
import org.gibbsblocks.core.run.Run;

/**
 * The back end for long strips whose inner lines are all alike. The front is moved on, two lines at
 * a time, until it is the transfer matrix's leading vector; all further lines then add the same to
 * log Z and to its derivatives. So it costs a few dozen lines of a {@link FrontElimination},
 * whatever the length. A positive matrix can't enlarge relative differences (Birkhoff 1957), so the
 * relative error is no more than the change that the last two lines made.
 *
 * @param period the steps of two lines, so that a checkerboard repeats too
 */
public record StripIteration(Front front, int period) {
  public static final String METHOD = "powers";

  /** Shorter strips have few lines left once the front has settled. */
  public static final int FEWEST_LINES = 128;

  /** The fewest lines that leave room for the ends. */
  public static final int SHORTEST = 10;

  private static final int USUAL_PERIODS = 25;

  /** By the order of a derivative, the change that counts as rounding. */
  private static final double[] TOLERANCES = {3e-14, 1e-12, 1e-11};

  /** The front along the longer side of a lattice, if it is not too wide. */
  public static Optional<StripIteration> of(
      Graph graph, int states, Placement placement, boolean alongRows) {
    int[] sites = alongRows ? FrontOrders.byColumn(placement) : FrontOrders.byIndex(graph);
    int middle = sites.length / 2;
    long line =
        Arrays.stream(sites)
            .filter(
                site ->
                    alongRows
                        ? placement.column(site) == placement.column(sites[middle])
                        : placement.row(site) == placement.row(sites[middle]))
            .count();
    return Front.of(new EliminationOrder(graph, sites), states)
        .filter(front -> front.steps() >= SHORTEST * line)
        .map(front -> new StripIteration(front, (int) (2 * line)));
  }

  public Optional<Computation<Moments>> offer(MomentsRequest question) {
    if (!question.suitsSeries()
        || !front.isInRange(question.model(), Tiling.USUAL_STEPS)
        || !repeats(question.exponents())) {
      return Optional.empty();
    }
    Cost whole = new FrontElimination(front).forwardCost(question.series());
    // How soon the front settles is not known beforehand.
    double share = Math.min(1, 0.1 + (double) USUAL_PERIODS / periods());
    return Optional.of(
        new Computation<>(
            METHOD,
            Computation.subject(question.model().spins(), front.width()),
            new Cost(whole.bytes() * 1.5 + question.exponentBytes(), share * whole.seconds()),
            run -> moments(TaylorWeights.of(question), periods(), periods(), run).orElseThrow()));
  }

  /** The periods between the two ends. */
  public int periods() {
    return front.steps() / period - 4;
  }

  /**
   * For a strip like this one with so many periods between its ends. Nothing if {@code patience}
   * periods neither settle the front nor reach the end.
   */
  public Optional<Moments> moments(TaylorWeights taylor, long periods, long patience, Run run) {
    TaylorSeries series = taylor.series();
    TilePool pool = new TilePool(Tiling.of(front, series.planes()).withPeriod(period), run);
    double entries = front.entries() / front.steps() * period * (4 + Math.min(periods, patience));
    ForwardRecursion forward =
        new ForwardRecursion(
            pool, taylor, new ProgressMeter(run, "Moving along the strip", entries));
    double[] cumulants = new double[series.planes()];
    Table table = forward.advanceTo(period, forward.first(), cumulants);
    int[] scope = table.scope();
    int size = Scopes.size(front.states(), scope.length);
    double[][] before = new double[series.planes()][size];
    for (long done = 0; done < periods; ) {
      if (done == patience) {
        return Optional.empty();
      }
      for (int plane = 0; plane < before.length; plane++) {
        System.arraycopy(table.planes()[plane], 0, before[plane], 0, size);
      }
      double[] added = new double[series.planes()];
      table = forward.advanceTo(2 * period, new Table(period, scope, table.planes()), added);
      long times = isSettled(series, before, table.planes()) ? periods - done : 1;
      TaylorSeries.add(cumulants, (double) times, added);
      done += times;
    }
    int end = (1 + periods()) * period;
    return Optional.of(
        series.moments(
            forward.finish(new Table(end, front.scope(end), table.planes()), cumulants)));
  }

  private static boolean isSettled(TaylorSeries series, double[][] before, double[][] after) {
    for (int plane = 0; plane < before.length; plane++) {
      double size = 0;
      double change = 0;
      for (int entry = 0; entry < before[0].length; entry++) {
        size = Math.max(size, Math.abs(before[plane][entry]) / before[0][entry]);
        change =
            Math.max(
                change, Math.abs(after[plane][entry] - before[plane][entry]) / before[0][entry]);
      }
      if (change > TOLERANCES[series.order(plane)] * size) {
        return false;
      }
    }
    return true;
  }

  /** Whether each step beyond the first and last period is like the one a period before it. */
  private boolean repeats(List<IsingModel> exponents) {
    EliminationOrder order = front.order();
    Graph graph = order.graph();
    for (int step = 2 * period; step < front.steps() - period; step++) {
      int site = order.site(step);
      int twin = order.site(step - period);
      if (graph.degree(site) != graph.degree(twin)) {
        return false;
      }
      for (int k = 0; k < graph.degree(site); k++) {
        int distance = order.step(graph.neighbour(site, k)) - step;
        if (Math.abs(distance) >= period
            || order.step(graph.neighbour(twin, k)) != step - period + distance) {
          return false;
        }
      }
      for (IsingModel exponent : exponents) {
        if (!areAlike(exponent, site, twin)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean areAlike(IsingModel model, int site, int twin) {
    boolean alike = true;
    for (int state = 0; state < model.spins().states(); state++) {
      alike &= model.sitePotential(site, state) == model.sitePotential(twin, state);
    }
    for (int k = 0; k < model.graph().degree(site); k++) {
      alike &=
          model.couplings()[model.graph().edge(site, k)]
              == model.couplings()[model.graph().edge(twin, k)];
    }
    return alike;
  }
}
