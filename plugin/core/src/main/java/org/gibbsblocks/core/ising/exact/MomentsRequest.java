package org.gibbsblocks.core.ising.exact;

import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.algebra.TaylorSeries;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * Asks for log Z of a model and its derivatives up to some order by a family's parameters. The
 * answer is {@link Moments} in which whatever was not asked for means nothing.
 */
public record MomentsRequest(IsingModel model, Family family, int order) {
  /** Series in more variables have too many planes to beat a backward pass. */
  private static final int MOST_VARIABLES = 16;

  public static MomentsRequest logZ(IsingModel model) {
    return new MomentsRequest(model, new Family(model.spins(), model.graph(), List.of()), 0);
  }

  public boolean suitsSeries() {
    return family.parameters() <= MOST_VARIABLES;
  }

  public TaylorSeries series() {
    return new TaylorSeries(family.parameters(), order);
  }

  /** The model, then each statistic as the exponent of a model. */
  public List<IsingModel> exponents() {
    return IntStream.range(-1, family.parameters())
        .mapToObj(k -> k < 0 ? model : family.statistic(k))
        .toList();
  }

  public double exponentBytes() {
    return 8.0 * family.parameters() * (model.fields().length + model.couplings().length);
  }
}
