package org.gibbsblocks.core.ising.exact.elimination;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.order.MarginalTally;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/** A way to sum out the sites of one graph in one order. */
public interface Eliminator {
  /**
   * What a pass there and back finds.
   *
   * @param planes the law, then for each statistic a measure, such that the covariance of two
   *     statistics is the mean of the one under the other's measure, plus the same the other way
   *     round
   */
  record Tallies(double logZ, List<MarginalTally> planes) {
    MarginalTally law() {
      return planes.get(0);
    }
  }

  /** The most sites that a table depends on. */
  int width();

  Cost logZCost();

  double logZ(IsingModel model, Run run);

  Cost tallyCost(int statistics);

  /** Each statistic is given as the exponent of a model. */
  Tallies tally(IsingModel model, List<IsingModel> statistics, Run run);

  Cost drawCost(int samples);

  int[][] draw(IsingModel model, List<? extends UniformRandomProvider> generators, Run run);
}
