package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.kernel.GibbsKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.SamplingStreams;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Conditioning;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * Whether chains that agree may all have missed a heavier phase. A frustrated graph can hide a
 * configuration that no start leads to and no statistic of the chains betrays (Krzakala and
 * Zdeborova 2009, quiet planting). So the weight of the phase that they saw is set against the best
 * exponent that is conceivable. It costs {@value #HEATING_SWEEPS} Gibbs sweeps and the {@link
 * ExponentBounds}.
 */
final class HiddenPhaseCheck {
  /** Couplings that cost less than this share of the sites' entropy leave no room for a rival. */
  private static final double CONSTRAINING_SHARE = 0.75;

  /** Sites that leave a configuration make it easier for their neighbours to leave. */
  private static final double SURROUNDINGS_ALLOWANCE = 1.5;

  /** For each site, an allowance for the error of the estimated Log Z. */
  private static final double LOG_Z_ERROR = 0.01;

  /**
   * Where no site has this many others within {@link #STEPS}, a phase grows from a small nucleus,
   * which chains do find. A lattice of 8 neighbours has 80, and a cubic one 128.
   */
  private static final int LARGEST_NEIGHBOURHOOD = 150;

  private static final int STEPS = 4;
  private static final int HEATING_SWEEPS = 1024;

  private HiddenPhaseCheck() {}

  /** The chains saw {@code seen}, which is typical of them. Ordered levels are not checked. */
  static boolean isPossible(TargetModel target, int[] seen, long seed, Run run) {
    if (!target.isByAgreement()
        || !target.frustrated()
        || target.influence() < 1
        || !expands(target.graph(), run)) {
      return false;
    }
    run.progress(0, "Looking for room for a phase that the chains missed");
    // Judged alone, as the entropy of a warm remainder would cover for a cold part.
    BitSet core = claiming(32.0 * target.sites(), target, run, () -> overconstrainedCore(target));
    if (core.isEmpty()) {
      return false;
    }
    return claiming(
        Graph.bytes(target.sites(), target.graph().edges()) + 2 * TargetModel.bytes(target.model()),
        target,
        run,
        () -> {
          int[] held = seen.clone();
          core.stream().forEach(site -> held[site] = IsingModel.FREE);
          TargetModel part =
              TargetModel.of(Conditioning.of(target.graph(), held).reduce(target.model()));
          int[] states = core.stream().map(site -> seen[site]).toArray();
          UniformRandomProvider random = SamplingStreams.HIDDEN_PHASE.of(seed, 0);
          return part.frustrated()
              && expands(part.graph(), run)
              && claiming(
                  ExponentBounds.bytes(part),
                  target,
                  run,
                  () -> canBeOutweighed(part, states, random, run));
        });
  }

  private static <T> T claiming(double bytes, TargetModel target, Run run, Supplier<T> work) {
    return run.withClaim(bytes, SweepBudget.work(target.model()), SweepBudget.SMALLER, work);
  }

  private static boolean canBeOutweighed(
      TargetModel target, int[] seen, UniformRandomProvider random, Run run) {
    double logZ = Math.max(target.logWeight(seen), logZOfPhase(target, seen, random, run));
    double reach = logZ + LOG_Z_ERROR * target.sites();
    // The semidefinite ceiling is too high by more than the surroundings add.
    return ExponentBounds.linear(target, run) + SURROUNDINGS_ALLOWANCE * surroundings(target)
            > reach
        && ExponentBounds.semidefinite(target, random, run) > reach;
  }

  /**
   * What changes of single sites add to the log weight of a configuration that suits every edge.
   */
  private static double surroundings(TargetModel target) {
    Graph graph = target.graph();
    int others = target.states() - 1;
    double sum = 0;
    for (int site = 0; site < graph.sites(); site++) {
      double weight = others;
      for (int k = 0; k < graph.degree(site); k++) {
        double agreement = target.agreement(graph.edge(site, k));
        weight *= 1 + StrictMath.expm1(-Math.abs(agreement)) / (agreement < 0 ? others : 1);
      }
      sum += StrictMath.log1p(weight);
    }
    return sum;
  }

  /**
   * Thermodynamic integration (Gelman and Meng 1998): heats a configuration until its states are
   * uniform, and integrates the exponent over the coldness.
   */
  static double logZOfPhase(TargetModel target, int[] seen, UniformRandomProvider random, Run run) {
    double field = Arrays.stream(target.model().fields()).map(Math::abs).max().orElse(0);
    double ratio = StrictMath.pow(0.01 / (target.influence() + field), 1.0 / HEATING_SWEEPS);
    GibbsKernel gibbs = new GibbsKernel(target);
    int[] states = seen.clone();
    double logZ = target.sites() * Math.log(target.states());
    double coldness = 1;
    for (int sweep = HEATING_SWEEPS; sweep >= 0; sweep--) {
      run.checkCancelled();
      double next = sweep > 0 ? coldness * ratio : 0;
      gibbs.sweep(states, (coldness + next) / 2, random);
      logZ += (coldness - next) * target.logWeight(states);
      coldness = next;
    }
    return logZ;
  }

  /**
   * The sites whose couplings cost random states most beyond their entropy; none if they cost less.
   * It is the best of the nested cores that remain as ever more constrained sites are peeled off.
   */
  private static BitSet overconstrainedCore(TargetModel target) {
    Graph graph = target.graph();
    double entropy = CONSTRAINING_SHARE * Math.log(target.states());
    double[] costs = new double[graph.sites()];
    for (int edge = 0; edge < graph.edges(); edge++) {
      costs[graph.source(edge)] += cost(target, edge);
      costs[graph.target(edge)] += cost(target, edge);
    }
    BitSet core = new BitSet();
    core.set(0, graph.sites());
    BitSet best = new BitSet();
    double mostExcess = 0;
    for (double least = entropy; !core.isEmpty(); least *= 1.1) {
      peel(target, core, costs, least);
      double excess = core.stream().mapToDouble(site -> costs[site] / 2 - entropy).sum();
      if (excess > mostExcess) {
        mostExcess = excess;
        best = (BitSet) core.clone();
      }
    }
    return best;
  }

  /** Takes out sites until the edges of each that is left cost at least this within the core. */
  private static void peel(TargetModel target, BitSet core, double[] costs, double least) {
    Graph graph = target.graph();
    Queue<Integer> leaving = new ArrayDeque<>();
    core.stream().filter(site -> costs[site] < least).forEach(leaving::add);
    leaving.forEach(core::clear);
    while (!leaving.isEmpty()) {
      int site = leaving.remove();
      for (int k = 0; k < graph.degree(site); k++) {
        int next = graph.neighbour(site, k);
        costs[next] -= cost(target, graph.edge(site, k));
        if (core.get(next) && costs[next] < least) {
          core.clear(next);
          leaving.add(next);
        }
      }
    }
  }

  /** Minus the log of an edge's mean weight under random states, where its best weight is 1. */
  private static double cost(TargetModel target, int edge) {
    double agreement = target.agreement(edge);
    double equal = 1.0 / target.states();
    double unsatisfied = agreement < 0 ? equal : 1 - equal;
    return -StrictMath.log1p(unsatisfied * StrictMath.expm1(-Math.abs(agreement)));
  }

  private static boolean expands(Graph graph, Run run) {
    return graph.placement().isEmpty()
        && IntStream.range(0, graph.sites())
            .anyMatch(
                site -> {
                  run.checkCancelled();
                  return hasLargeNeighbourhood(graph, site);
                });
  }

  private static boolean hasLargeNeighbourhood(Graph graph, int centre) {
    Set<Integer> reached = new HashSet<>(List.of(centre));
    Queue<Integer> queue = new ArrayDeque<>(reached);
    for (int step = 0; step < STEPS; step++) {
      for (int left = queue.size(); left > 0; left--) {
        int site = queue.remove();
        for (int k = 0; k < graph.degree(site); k++) {
          if (reached.add(graph.neighbour(site, k))) {
            queue.add(graph.neighbour(site, k));
          }
        }
        if (reached.size() > LARGEST_NEIGHBOURHOOD) {
          return true;
        }
      }
    }
    return false;
  }
}
