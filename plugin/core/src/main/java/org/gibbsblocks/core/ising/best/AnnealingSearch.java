package org.gibbsblocks.core.ising.best;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.model.BreadthFirstSearch;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;

/**
 * A good configuration, not proved best: the best parts of several runs of simulated annealing
 * (Geman and Geman 1984), and then moves in which any set of sites takes one state (Boykov, Veksler
 * and Zabih 2001). Each such move is a minimum cut.
 */
final class AnnealingSearch {
  private static final double ANNEALING_VISITS = 2e7;
  private static final int SWEEPS_A_SITE = 5;
  private static final int FEWEST_SWEEPS = 10;
  private static final int MOST_SWEEPS = 50;
  private static final int MOST_ROUNDS = 4;

  private final IsingModel model;
  private final Graph graph;
  private final Spins spins;
  private final Run run;

  AnnealingSearch(IsingModel model, Run run) {
    this.model = model;
    this.run = run;
    graph = model.graph();
    spins = model.spins();
  }

  static int bestAlone(IsingModel model, int site) {
    int best = 0;
    for (int state = 1; state < model.spins().states(); state++) {
      best = model.sitePotential(site, state) > model.sitePotential(site, best) ? state : best;
    }
    return best;
  }

  /** Each site's own best state, if that also makes the most of every edge, as in a plain model. */
  static Optional<int[]> satisfyingAll(IsingModel model) {
    int[] states = eachAlone(model);
    Graph graph = model.graph();
    // Each pair potential has its extremes at the first and last states.
    int last = model.spins().states() - 1;
    int most = model.spins().pair(last, last);
    int least = model.spins().pair(0, last);
    for (int edge = 0; edge < graph.edges(); edge++) {
      int pair = model.spins().pair(states[graph.source(edge)], states[graph.target(edge)]);
      if (pair != (model.couplings()[edge] > 0 ? most : least)) {
        return Optional.empty();
      }
    }
    return Optional.of(states);
  }

  private static int[] eachAlone(IsingModel model) {
    return IntStream.range(0, model.graph().sites()).map(site -> bestAlone(model, site)).toArray();
  }

  int[] best() {
    double visits = (double) spins.states() * (graph.sites() + 2.0 * graph.edges());
    double affordable = Math.min((double) SWEEPS_A_SITE * graph.sites(), ANNEALING_VISITS / visits);
    int sweeps = (int) Math.max(FEWEST_SWEEPS, Math.min(MOST_SWEEPS, affordable));
    int[] best = annealed(sweeps, 0);
    for (int start = 1; start < affordable / sweeps; start++) {
      adoptBetterParts(best, annealed(sweeps, start));
    }
    double exponent = model.logWeight(best);
    int idle = 0;
    for (int move = 0; move < MOST_ROUNDS * spins.states() && idle < spins.states(); move++) {
      int[] moved = expanded(best, move % spins.states());
      double reached = model.logWeight(moved);
      idle = reached > exponent ? 1 : idle + 1;
      if (reached > exponent) {
        best = moved;
        exponent = reached;
      }
    }
    return best;
  }

  /** The sites at which two configurations differ fall into parts that don't affect each other. */
  private void adoptBetterParts(int[] states, int[] rival) {
    BreadthFirstSearch search = new BreadthFirstSearch(graph);
    for (int root = 0; root < states.length; root++) {
      if (states[root] != rival[root]) {
        int[] part = search.from(root, (site, edge, next) -> states[next] != rival[next]);
        double gain = 0;
        for (int site : part) {
          gain += share(site, rival, states) - share(site, states, rival);
        }
        for (int k = 0; k < part.length && gain > 0; k++) {
          states[part[k]] = rival[part[k]];
        }
      }
    }
  }

  /** What a site adds to the exponent, with half of each edge to a site at which the two differ. */
  private double share(int site, int[] states, int[] other) {
    double sum = model.sitePotential(site, states[site]);
    for (int k = 0; k < graph.degree(site); k++) {
      int next = graph.neighbour(site, k);
      sum +=
          model.couplings()[graph.edge(site, k)]
              * spins.pair(states[site], states[next])
              * (states[next] == other[next] ? 1 : 0.5);
    }
    return sum;
  }

  private int[] annealed(int sweeps, int start) {
    int[] states = eachAlone(model);
    // The usual size of what its neighbours add to a site.
    double hottest =
        Math.sqrt(2 * Arrays.stream(model.couplings()).map(j -> j * j).sum() / graph.sites())
            * Math.abs(spins.pair(1, 1) - spins.pair(0, 1))
            / 2;
    UniformRandomProvider random = RandomStreams.of(start);
    double[] weights = new double[spins.states()];
    for (int left = sweeps; left > -3; left--) {
      run.checkCancelled();
      double temperature = Math.max(hottest * left / sweeps, Double.MIN_NORMAL);
      for (int site = 0; site < states.length; site++) {
        fillExponents(site, states, weights);
        states[site] = draw(weights, temperature, random);
      }
    }
    return states;
  }

  private void fillExponents(int site, int[] states, double[] exponents) {
    for (int state = 0; state < exponents.length; state++) {
      exponents[state] = model.sitePotential(site, state);
    }
    for (int k = 0; k < graph.degree(site); k++) {
      double coupling = model.couplings()[graph.edge(site, k)];
      int other = states[graph.neighbour(site, k)];
      for (int state = 0; state < exponents.length; state++) {
        exponents[state] += coupling * spins.pair(state, other);
      }
    }
  }

  /** Overwrites the exponents. */
  private static int draw(double[] exponents, double temperature, UniformRandomProvider random) {
    double top = Double.NEGATIVE_INFINITY;
    for (double exponent : exponents) {
      top = Math.max(top, exponent);
    }
    double total = 0;
    for (int state = 0; state < exponents.length; state++) {
      total += StrictMath.exp((exponents[state] - top) / temperature);
      exponents[state] = total;
    }
    double point = random.nextDouble() * total;
    int state = 0;
    while (state < exponents.length - 1 && exponents[state] <= point) {
      state++;
    }
    return state;
  }

  /** Lets each site keep its state or take this one. */
  private int[] expanded(int[] states, int state) {
    double[] fields = new double[states.length];
    Arrays.setAll(
        fields,
        site -> (model.sitePotential(site, state) - model.sitePotential(site, states[site])) / 2);
    double[] couplings = new double[graph.edges()];
    for (int edge = 0; edge < couplings.length; edge++) {
      int source = graph.source(edge);
      int target = graph.target(edge);
      double coupling = model.couplings()[edge];
      double neither = coupling * spins.pair(states[source], states[target]);
      double first = coupling * spins.pair(state, states[target]);
      double second = coupling * spins.pair(states[source], state);
      double both = coupling * spins.pair(state, state);
      // A cut can't reward ends that choose differently. Underrating that never makes a move worse.
      double excess = Math.max(0, first + second - neither - both) / 2;
      couplings[edge] = Math.max(0, neither + both - first - second + 2 * excess) / 4;
      fields[source] += (both - neither + first - second) / 4;
      fields[target] += (both - neither + second - first) / 4;
    }
    int[] moves = MinimumCut.of(graph, fields, couplings, run);
    Arrays.setAll(moves, site -> moves[site] == 1 ? state : states[site]);
    return moves;
  }
}
