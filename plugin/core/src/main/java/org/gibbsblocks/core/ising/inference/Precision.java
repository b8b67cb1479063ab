package org.gibbsblocks.core.ising.inference;

import java.util.OptionalDouble;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;

/**
 * Which back ends may answer, and how near they must come.
 *
 * @param tolerance the most estimated error in each Log Z; empty for the default
 */
public record Precision(Mode mode, OptionalDouble tolerance) {
  public static final Precision EXACT = new Precision(Mode.EXACT, OptionalDouble.empty());
  public static final Precision AUTO = new Precision(Mode.AUTO, OptionalDouble.empty());

  private static final double DEFAULT_TOLERANCE = 1e-3;
  private static final double DEFAULT_TOLERANCE_A_SITE = 1e-8;

  /** A larger estimate of the error cannot be relied on. */
  private static final double LOOSEST = 1;

  /** The back ends that may answer. */
  public enum Mode {
    EXACT,
    COMPRESSED,
    /** Exact where that is quick, else compressed, else exact where it is within reach. */
    AUTO
  }

  public Precision {
    if (!(tolerance.orElse(1) > 0)) {
      throw new IllegalArgumentException("the tolerance must be positive");
    }
  }

  /** The tolerance for a model of this size. */
  public double tolerance(double sites) {
    return Math.min(
        LOOSEST, tolerance.orElse(Math.max(DEFAULT_TOLERANCE, DEFAULT_TOLERANCE_A_SITE * sites)));
  }

  /** Inference for the models on one graph. Its draws are always exact. */
  public Inference inference(Graph graph, Spins spins) {
    return mode == Mode.EXACT ? Inference.of(graph, spins) : new OfferChoice(graph, spins, this);
  }

  /** Log Z of a lattice of any size, which is laid out only where that is needed. */
  public Computation<Double> logZ(UniformLattice lattice) {
    return mode == Mode.EXACT ? Inference.logZ(lattice) : OfferChoice.logZ(lattice, this);
  }
}
