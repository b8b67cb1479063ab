package org.gibbsblocks.core.ising.compressed;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.compressed.GridBeliefPropagation.Phase;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * Looks ahead for domains that could be ordered in more than one way. A front sees only the rows
 * behind it, so it would cut an order that is behind there, even one that wins in the end. Belief
 * propagation from each ordered start finds such domains and says how each order fares, row by row.
 * The norm of the cut is then tilted so that none is further behind than it will end.
 */
final class CompetingPhases {
  /** How far apart two phases must be at a site of a domain. */
  private static final double APART = 0.5;

  /** A lag in log Z that needs no tilt. */
  private static final double SLACK = 3;

  private static final double STEEPEST_TILT = 8;

  private final CellWeights weights;
  private final CellGrid grid;

  /** By site x states + state: the log of its weight in the norm of a front from above. */
  final double[] tilts;

  /** Whether the couplings are too weak for a second phase, whatever the fields. */
  final boolean warm;

  private double barrier;

  CompetingPhases(CellWeights weights, Run run) {
    this.weights = weights;
    grid = weights.grid;
    tilts = new double[grid.graph.sites() * grid.states];
    warm = hasOnePhase();
    if (!warm) {
      search(run);
    }
  }

  private void search(Run run) {
    GridBeliefPropagation propagation = new GridBeliefPropagation(weights);
    List<Phase> phases = new ArrayList<>();
    for (int state = 0; state < grid.states; state++) {
      phases.add(propagation.settle(orderedStart(state), run));
    }
    Phase first = phases.get(0);
    if (phases.stream().anyMatch(phase -> differ(phase, first))) {
      int[] undecided = new int[grid.graph.sites()];
      Arrays.fill(undecided, IsingModel.FREE);
      phases.add(propagation.settle(undecided, run));
      phases.sort(Comparator.comparingDouble(Phase::logZ));
      Phase best = phases.remove(grid.states);
      phases.forEach(rival -> compare(rival, best));
    }
  }

  /** About the most that a wall across one domain costs in the exponent; 0 if there is none. */
  double barrier() {
    return barrier;
  }

  /** Whether each message shrinks any difference between two starts (Mooij and Kappen 2007). */
  private boolean hasOnePhase() {
    Graph graph = grid.graph;
    double[] passed = new double[graph.edges()];
    Arrays.setAll(passed, edge -> 1 - 2 / (1 + Math.exp(weights.strength(edge))));
    for (int site = 0; site < graph.sites(); site++) {
      double sum = 0;
      double least = 1;
      for (int k = 0; k < graph.degree(site); k++) {
        sum += passed[graph.edge(site, k)];
        least = Math.min(least, passed[graph.edge(site, k)]);
      }
      if (sum - least >= 1) {
        return false;
      }
    }
    return true;
  }

  private boolean differ(Phase a, Phase b) {
    return IntStream.range(0, grid.graph.sites()).anyMatch(site -> a.distance(b, site) > APART);
  }

  /** Each site in turn takes the state that suits its earlier neighbours best. */
  private int[] orderedStart(int first) {
    Graph graph = grid.graph;
    int[] start = new int[graph.sites()];
    Arrays.fill(start, IsingModel.FREE);
    BreadthFirstSearch search = new BreadthFirstSearch(graph);
    for (int root = 0; root < graph.sites(); root++) {
      if (start[root] == IsingModel.FREE) {
        for (int site : search.from(root, (from, edge, next) -> weights.strength(edge) > 0)) {
          start[site] = mostSuitable(site, start, first);
        }
      }
    }
    return start;
  }

  private int mostSuitable(int site, int[] start, int first) {
    Graph graph = grid.graph;
    int best = first;
    double most = 0;
    for (int k = 0; k < grid.states; k++) {
      int state = (first + k) % grid.states;
      double weight = 1;
      for (int n = 0; n < graph.degree(site); n++) {
        int theirs = start[graph.neighbour(site, n)];
        if (theirs != IsingModel.FREE) {
          weight *= weights.edgeFactor(graph.edge(site, n), theirs * grid.states + state);
        }
      }
      if (weight > most) {
        most = weight;
        best = state;
      }
    }
    return best;
  }

  private void compare(Phase rival, Phase best) {
    Graph graph = grid.graph;
    boolean[] apart = new boolean[graph.sites()];
    for (int site = 0; site < graph.sites(); site++) {
      apart[site] = rival.distance(best, site) > APART;
    }
    BreadthFirstSearch search = new BreadthFirstSearch(graph);
    for (int root = 0; root < graph.sites(); root++) {
      if (apart[root] && !search.hasReached(root)) {
        tilt(search.from(root, (from, edge, next) -> apart[next]), rival, best, apart);
      }
    }
  }

  private void tilt(int[] domain, Phase rival, Phase best, boolean[] apart) {
    Graph graph = grid.graph;
    int top = Arrays.stream(domain).map(grid::row).min().orElseThrow();
    int rows = Arrays.stream(domain).map(grid::row).max().orElseThrow() + 1 - top;
    double[] leads = new double[rows];
    double[] walls = new double[rows];
    int[] widths = new int[rows];
    for (int site : domain) {
      int row = grid.row(site) - top;
      widths[row]++;
      leads[row] += rival.shares()[site] - best.shares()[site];
      for (int k = 0; k < graph.degree(site); k++) {
        int next = graph.neighbour(site, k);
        walls[row] += weights.strength(graph.edge(site, k)) / 4;
        if (!apart[next]) {
          leads[row] += (rival.shares()[next] - best.shares()[next]) / touching(next, apart);
        }
      }
    }
    for (int row = 1; row < rows; row++) {
      leads[row] += leads[row - 1];
    }
    barrier = Math.max(barrier, Arrays.stream(walls).max().orElseThrow());
    double least = Math.min(0, leads[rows - 1]) - SLACK;
    double most = Math.max(0, leads[rows - 1]) + SLACK;
    for (int site : domain) {
      int row = grid.row(site) - top;
      double tilt = (Math.max(least, Math.min(most, leads[row])) - leads[row]) / widths[row];
      tilts[site * grid.states + rival.mark(best, site)] =
          Math.max(-STEEPEST_TILT, Math.min(STEEPEST_TILT, tilt));
    }
  }

  private int touching(int site, boolean[] apart) {
    int count = 0;
    for (int k = 0; k < grid.graph.degree(site); k++) {
      count += apart[grid.graph.neighbour(site, k)] ? 1 : 0;
    }
    return count;
  }
}
