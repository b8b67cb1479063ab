package org.gibbsblocks.core.numerics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Gamma;
import org.junit.jupiter.api.Test;

class LogGammaTest {
  private static final double[] SIZES = {1e-3, 0.4, 1, 2, 6.5, 8, 31, 700, 2.5e4};

  @Test
  void ratiosAreThoseOfCommonsMath() {
    for (double a : SIZES) {
      for (double b : SIZES) {
        double rising = Gamma.logGamma(a + b) - Gamma.logGamma(a);
        assertThat(LogGamma.rising(a, b)).isCloseTo(rising, within(1e-8 * (1 + Math.abs(rising))));
        for (double more : new double[] {0, 1, 90}) {
          double ratio = Beta.logBeta(a + more, b + 300) - Beta.logBeta(a, b);
          assertThat(LogGamma.betaRatio(a, b, more, 300))
              .isCloseTo(ratio, within(1e-5 + 1e-8 * (a + b)));
        }
      }
    }
  }

  @Test
  void aFewEdgesAmongManyPairsKeepTheirDigits() {
    assertThat(LogGamma.betaRatio(1, 1, 3, 1e13))
        .isCloseTo(Beta.logBeta(4, 1e13 + 1), within(1e-7));
  }
}
