package org.gibbsblocks.core.ising.fit;

import java.util.OptionalDouble;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.inference.Precision;

/**
 * How to fit.
 *
 * @param penalty {@link Estimator#NODEWISE} takes none for the lasso
 * @param codingSet the set's number from 1, or {@link #MEAN_OF_SETS}
 * @param penaltyWeight where empty, 1 for ridge and chosen by EBIC for lasso
 * @param draws the simulated samples behind a Monte Carlo estimate
 * @param completeRowsOnly whether {@link Estimator#NODEWISE} leaves out respondents with a missing
 *     answer, as it does where it was asked for by name
 * @param tolerance of each compressed Log Z; empty for the default
 */
public record IsingFitOptions(
    Estimator estimator,
    int codingSet,
    Penalty penalty,
    OptionalDouble penaltyWeight,
    int draws,
    long seed,
    OptionalDouble tolerance,
    double ebicGamma,
    EdgeRule edgeRule,
    boolean completeRowsOnly) {
  public static final double DEFAULT_EBIC_GAMMA = 0.25;
  public static final int MEAN_OF_SETS = 0;
  public static final int DEFAULT_DRAWS = 4000;
  public static final int FEWEST_DRAWS = 200;

  public IsingFitOptions {
    double weight = penaltyWeight.orElse(0);
    if (codingSet < 0
        || draws < FEWEST_DRAWS
        || !(weight >= 0)
        || Double.isInfinite(weight + ebicGamma)
        || !(ebicGamma >= 0)) {
      throw new IllegalArgumentException("an option is out of range");
    }
    if (penaltyWeight.isPresent() && weight == 0) {
      penalty = Penalty.NONE;
    }
    if (estimator == Estimator.NODEWISE && penalty == Penalty.NONE) {
      penalty = Penalty.LASSO;
    }
  }

  /** As a user asks for it. */
  public IsingFitOptions(
      Estimator estimator,
      int codingSet,
      Penalty penalty,
      OptionalDouble penaltyWeight,
      int draws,
      long seed,
      OptionalDouble tolerance,
      double ebicGamma,
      EdgeRule edgeRule) {
    this(
        estimator,
        codingSet,
        penalty,
        penaltyWeight,
        draws,
        seed,
        tolerance,
        ebicGamma,
        edgeRule,
        estimator == Estimator.NODEWISE);
  }

  /** With the default tolerance, EBIC and edge rule. */
  public IsingFitOptions(
      Estimator estimator,
      int codingSet,
      Penalty penalty,
      OptionalDouble penaltyWeight,
      int draws,
      long seed) {
    this(
        estimator,
        codingSet,
        penalty,
        penaltyWeight,
        draws,
        seed,
        OptionalDouble.empty(),
        DEFAULT_EBIC_GAMMA,
        EdgeRule.AND);
  }

  /** This estimator without a penalty. */
  public static IsingFitOptions of(Estimator estimator) {
    return new IsingFitOptions(
        estimator, MEAN_OF_SETS, Penalty.NONE, OptionalDouble.empty(), DEFAULT_DRAWS, 1);
  }

  public Precision precision() {
    return estimator.precision(tolerance);
  }

  public IsingFitOptions by(Estimator other) {
    return new IsingFitOptions(
        other,
        codingSet,
        penalty,
        penaltyWeight,
        draws,
        seed,
        tolerance,
        ebicGamma,
        edgeRule,
        completeRowsOnly && other == Estimator.NODEWISE);
  }

  public boolean choosesWeight() {
    return penalty == Penalty.LASSO && penaltyWeight.isEmpty();
  }
}
