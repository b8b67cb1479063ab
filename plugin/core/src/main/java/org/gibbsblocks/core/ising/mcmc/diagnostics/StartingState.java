package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * Where a pilot's chain begins. Together these lie in every phase that a model is likely to have.
 */
enum StartingState {
  ORDERED("ordered"),
  MIRRORED("opposite order"),
  RANDOM("random"),
  FIELD("along the field"),
  FAVOURED("all in one state"),
  DISFAVOURED("all in another state");

  /** The most unlike come first, since large models run only three or four. */
  static final List<StartingState> DISPERSED =
      List.of(ORDERED, MIRRORED, RANDOM, FIELD, FAVOURED, DISFAVOURED, RANDOM, RANDOM);

  private final String label;

  StartingState(String label) {
    this.label = label;
  }

  String label() {
    return label;
  }

  int[] states(TargetModel target, UniformRandomProvider random) {
    List<Integer> ranked = rankedByField(target);
    int favoured = ranked.get(ranked.size() - 1);
    int disfavoured = ranked.get(0);
    return switch (this) {
      case ORDERED -> target.ordered(favoured, disfavoured);
      case MIRRORED -> target.ordered(disfavoured, favoured);
      case RANDOM -> target.random(random);
      case FIELD -> alongField(target.model(), target.random(random));
      case FAVOURED -> target.ordered(favoured, favoured);
      case DISFAVOURED -> target.ordered(disfavoured, disfavoured);
    };
  }

  private static List<Integer> rankedByField(TargetModel target) {
    double[] totals = new double[target.states()];
    for (int site = 0; site < target.sites(); site++) {
      for (int state = 0; state < totals.length; state++) {
        totals[state] += target.model().sitePotential(site, state);
      }
    }
    return IntStream.range(0, totals.length)
        .boxed()
        .sorted(Comparator.comparingDouble(state -> totals[state]))
        .toList();
  }

  /** Moves each site to the state that its field prefers, where it prefers one. */
  private static int[] alongField(IsingModel model, int[] states) {
    for (int site = 0; site < states.length; site++) {
      for (int state = 0; state < model.spins().states(); state++) {
        if (model.sitePotential(site, state) > model.sitePotential(site, states[site])) {
          states[site] = state;
        }
      }
    }
    return states;
  }
}
