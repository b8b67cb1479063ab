package org.gibbsblocks.core.ising.fit;

import org.apache.commons.math3.special.Gamma;

/** The likelihood-ratio test of the same model with every coupling 0. */
public record IndependenceTest(double statistic, int degreesOfFreedom) {
  /** The upper tail of the chi-squared law, accurate where it is tiny. */
  public double p() {
    return Gamma.regularizedGammaQ(degreesOfFreedom / 2.0, statistic / 2);
  }
}
