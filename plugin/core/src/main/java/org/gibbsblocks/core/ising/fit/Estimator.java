package org.gibbsblocks.core.ising.fit;

import java.util.OptionalDouble;
import org.gibbsblocks.core.ising.inference.Precision;

/** What a fit maximises. */
public enum Estimator {
  /** The likelihood as {@code Precision.AUTO} sums it, or else the pseudo-likelihood. */
  AUTO,
  /** The likelihood. */
  EXACT,
  /** The likelihood from compressed fronts, to a tolerance. */
  COMPRESSED,
  /** The product of each site's probability given the other observed values. */
  PSEUDO_LIKELIHOOD,
  /** For items, a lasso of each on the others, as in IsingFit. */
  NODEWISE,
  /** That product over a set of sites of which no two are neighbours. */
  CODING,
  /** A simulated likelihood. */
  MONTE_CARLO;

  /** Whether it sums the likelihood itself. */
  public boolean sumsLikelihood() {
    return this == AUTO || this == EXACT || this == COMPRESSED;
  }

  /** How the figures of its model are summed. The tolerance is empty for the default. */
  public Precision precision(OptionalDouble tolerance) {
    return switch (this) {
      case AUTO -> new Precision(Precision.Mode.AUTO, tolerance);
      case COMPRESSED -> new Precision(Precision.Mode.COMPRESSED, tolerance);
      case EXACT, PSEUDO_LIKELIHOOD, NODEWISE, CODING, MONTE_CARLO -> Precision.EXACT;
    };
  }
}
