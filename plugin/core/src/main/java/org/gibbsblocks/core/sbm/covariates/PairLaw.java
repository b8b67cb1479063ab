package org.gibbsblocks.core.sbm.covariates;

import org.apache.commons.math3.special.Gamma;
import org.gibbsblocks.core.numerics.LogGamma;
import org.gibbsblocks.core.sbm.law.LinkFunction;

/**
 * The law of a pair's weight given its linear predictor. A normal weight has the variance 1 here.
 *
 * @param dispersion the variance of a count's gamma factor; 0 for any other law
 */
record PairLaw(LinkFunction link, double dispersion) {
  /** A step that goes beyond this has overshot. */
  private static final double LARGEST_LOG_COUNT = 200;

  /** By how much overdispersion lowers what a count tells. */
  double discount(double mean) {
    return 1 / (1 + dispersion * mean);
  }

  /** Fisher's information on the predictor. */
  double information(double mean) {
    return switch (link) {
      case LOGIT -> mean * (1 - mean);
      case LOG -> mean * discount(mean);
      case IDENTITY -> 1;
    };
  }

  /** The part of the log-density that depends on the predictor, whose {@code mean} is known. */
  double kernel(double weight, double predictor, double mean) {
    if (link == LinkFunction.LOG && predictor > LARGEST_LOG_COUNT) {
      return Double.NEGATIVE_INFINITY;
    }
    return switch (link) {
      case LOGIT ->
          predictor > 0
              ? Math.log(mean) - (1 - weight) * predictor
              : weight * predictor - LogGamma.logOfRatio(1 - mean, mean);
      case LOG ->
          weight * predictor
              - (dispersion == 0
                  ? mean
                  : (weight + 1 / dispersion) * LogGamma.logOfRatio(1, dispersion * mean));
      case IDENTITY -> -0.5 * (weight - mean) * (weight - mean);
    };
  }

  /** The rest of a count's log-density. */
  double constant(double weight) {
    if (link != LinkFunction.LOG || weight == 0) {
      return 0;
    }
    double mixing =
        dispersion == 0
            ? 0
            : LogGamma.rising(1 / dispersion, weight) + weight * Math.log(dispersion);
    return weight == 1 ? mixing : mixing - Gamma.logGamma(weight + 1);
  }
}
