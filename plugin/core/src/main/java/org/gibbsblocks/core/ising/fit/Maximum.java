package org.gibbsblocks.core.ising.fit;

import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.run.Run;

/**
 * A maximum with the search that found it, whose penalty weight may have been chosen on the way.
 */
record Maximum(Optimum optimum, Search search) {
  /** See {@link LassoPath#choose}. */
  static Maximum byEbic(
      Problem problem, Objective objective, double[] start, IntToDoubleFunction repeats, Run run) {
    LassoPath.Choice choice =
        LassoPath.choose(problem, objective, objective.point(start), repeats, run.part(0, 0.9));
    Search search = problem.search().with(Penalty.LASSO, choice.weight());
    Newton newton =
        new Newton(objective, search, "Fitting with the chosen weight", run.part(0.9, 1));
    return new Maximum(newton.maximise(choice.near()), search);
  }
}
