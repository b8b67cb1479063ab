package org.gibbsblocks.core.ising.exact.elimination;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/** Stands in where no order was found. Its cost has every computation refused before it starts. */
public record TooWideEliminator(int width) implements Eliminator {
  @Override
  public Cost logZCost() {
    return Cost.UNBOUNDED;
  }

  @Override
  public Cost tallyCost(int statistics) {
    return Cost.UNBOUNDED;
  }

  @Override
  public Cost drawCost(int samples) {
    return Cost.UNBOUNDED;
  }

  @Override
  public double logZ(IsingModel model, Run run) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Tallies tally(IsingModel model, List<IsingModel> statistics, Run run) {
    throw new UnsupportedOperationException();
  }

  @Override
  public int[][] draw(IsingModel model, List<? extends UniformRandomProvider> generators, Run run) {
    throw new UnsupportedOperationException();
  }
}
